function solution(n, from = 1, via = 2, to = 3) {
  return solution(n - 1, from, to, via).concat([[from, to]], solution(n - 1, via, from, to));
}
