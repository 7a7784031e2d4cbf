import type { Examples } from "../language";

const READ = `const fs = require("fs");
const text = fs.readFileSync(0, "utf8");`;

export const gallery: Examples["gallery"] = {
  factorial: {
    input: "5",
    source: `function factorial(n) {
  if (n === 0) return 1;
  return n * factorial(n - 1);
}

${READ}
console.log(factorial(Number(text)));
`,
  },
  fibonacci: {
    input: "5",
    source: `function fib(n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}

${READ}
console.log(fib(Number(text)));
`,
  },
  gcd: {
    input: "252 105",
    source: `function gcd(a, b) {
  if (b === 0) return a;
  return gcd(b, a % b);
}

${READ}
const [a, b] = text.split(" ").map(Number);
console.log(gcd(a, b));
`,
  },
  power: {
    input: "3 13",
    source: `function power(x, n) {
  if (n === 0) return 1;
  const half = power(x, n >> 1);
  if (n % 2 === 0) return half * half;
  return half * half * x;
}

${READ}
const [x, n] = text.split(" ").map(Number);
console.log(power(x, n));
`,
  },
  search: {
    input: "2 5 8 12 16 23 38 56 72 91\n38",
    source: `function search(low, high) {
  if (low > high) return -1;
  const mid = (low + high) >> 1;
  if (items[mid] < goal)
    return search(mid + 1, high);
  if (items[mid] > goal)
    return search(low, mid - 1);
  return mid;
}

${READ}
const items = text.trim().split(/\\s+/)
  .map(Number);
const goal = items.pop();
console.log(search(0, items.length - 1));
`,
  },
  sort: {
    input: "5 2 6 1 4 3",
    source: `function sort(items) {
  if (items.length < 2) return items;
  const mid = items.length >> 1;
  const left = sort(items.slice(0, mid));
  const right = sort(items.slice(mid));
  const merged = [];
  while (left.length && right.length) {
    if (left[0] <= right[0])
      merged.push(left.shift());
    else merged.push(right.shift());
  }
  return [...merged, ...left, ...right];
}

${READ}
const data = text.split(" ").map(Number);
console.log(...sort(data));
`,
  },
  permutations: {
    input: "3",
    source: `function arrange(chosen) {
  if (chosen.length === n) {
    console.log(...chosen);
    return;
  }
  for (let item = 1; item <= n; item++) {
    if (chosen.includes(item)) continue;
    chosen.push(item);
    arrange(chosen);
    chosen.pop();
  }
}

${READ}
const n = Number(text);
arrange([]);
`,
  },
  queens: {
    input: "4",
    source: `function place(queens) {
  const row = queens.length;
  if (row === n) return 1;
  let ways = 0;
  for (let col = 0; col < n; col++) {
    if (queens.some((c, r) => c === col ||
      Math.abs(col - c) === row - r))
      continue;
    board[row][col] = 1;
    ways += place([...queens, col]);
    board[row][col] = 0;
  }
  return ways;
}

${READ}
const n = Number(text);
const board = Array.from({ length: n },
  () => Array(n).fill(0));
console.log(place([]));
`,
  },
};
