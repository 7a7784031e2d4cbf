const fs = require("fs");
const path = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const n = Number(fs.readFileSync(path).toString().trim());
const moves = [];

function hanoi(n, start, via, end) {
  if (n === 0) return;
  hanoi(n - 1, start, end, via);
  moves.push(start + " " + end);
  hanoi(n - 1, via, start, end);
}

console.log((2n ** BigInt(n) - 1n).toString());
if (n <= 20) {
  hanoi(n, 1, 2, 3);
  console.log(moves.join("\n"));
}
