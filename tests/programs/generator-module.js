import { createInterface } from "node:readline";

export function* hanoi(n, a, b, c) {
  if (n === 0) return;
  yield* hanoi(n - 1, a, c, b);
  yield [a, c];
  yield* hanoi(n - 1, b, a, c);
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log([...hanoi(Number(line), 1, 2, 3)]);
}
