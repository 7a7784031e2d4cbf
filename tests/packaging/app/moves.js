import { Hanoi } from "hanoi-tower";

await Hanoi.ready;
console.log(JSON.stringify([...Hanoi.solve({ disks: 5 })]));
