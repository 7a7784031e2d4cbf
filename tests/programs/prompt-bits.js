const n = Number(prompt("Disks?"));
const pegs = n % 2 ? "ABC" : "ACB";
for (let k = 1; k < 1 << n; k++)
  console.log(pegs[(k & (k - 1)) % 3] + " -> " + pegs[((k | (k - 1)) + 1) % 3]);
