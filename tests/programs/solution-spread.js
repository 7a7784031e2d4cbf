const steps = (n, a, b, c) =>
  n === 0 ? [] : [...steps(n - 1, a, c, b), [a, c], ...steps(n - 1, b, a, c)];

function solution(n) {
  return steps(n, 1, 2, 3);
}
