export const starters = {
  judge: `const input = require("fs").readFileSync(0, "utf8");

function hanoi(n, src, via, dst) {
  if (n === 0) return;
  hanoi(n - 1, src, dst, via);
  console.log(src, dst);
  hanoi(n - 1, via, src, dst);
}

const n = Number(input);
console.log(2 ** n - 1);
hanoi(n, 1, 2, 3);
`,
  list: `function solution(n) {
  const moves = [];
  function hanoi(n, src, via, dst) {
    if (n === 0) return;
    hanoi(n - 1, src, dst, via);
    moves.push([src, dst]);
    hanoi(n - 1, via, src, dst);
  }
  hanoi(n, 1, 2, 3);
  return moves;
}
`,
  mistake: `function hanoi(n, src, via, dst) {
  if (n === 0) return;
  hanoi(n - 1, src, dst, via);
  console.log(src, "->", dst);
  hanoi(n - 1, via, dst, src);
}

hanoi(Number(prompt()), "A", "B", "C");
`,
  empty: `function hanoi(n, src, via, dst) {
}

hanoi(Number(prompt()), "A", "B", "C");
`,
};
