const pegs = [[], [], []];
const n = +require("fs").readFileSync(0);
for (let disk = n; disk > 0; disk--) pegs[0].push(disk);
console.log(2 ** n - 1);
while (pegs[2].length < n) {
  pegs[0].push(pegs[0].pop());
}
