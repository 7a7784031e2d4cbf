function hanoi(n, a, b, c) {
  if (n === 1) console.log(a, c);
  else if (n > 1) {
    hanoi(n - 1, a, c, b);
    hanoi(n - 1, b, a, c);
  }
}
hanoi(+require("fs").readFileSync(0), 1, 2, 3);
