import { Hanoi, type Solution } from "hanoi-tower";

const tower = document.createElement("hanoi-tower");
tower.setAttribute("disks", "4");
document.body.append(tower);
await tower.ready;

const solution: Solution = Hanoi.solve({ disks: 64 });
tower.addEventListener("hanoi-move", ({ detail }) => {
  const length: bigint = detail.move === 5n ? solution.length : 0n;
  document.querySelector("#length")?.replaceChildren(String(length));
});
tower.move = 5;

// @ts-expect-error This would pass if the declarations were lost.
solution.length satisfies string;
