function hanoi(n, from, to, via) {
  if (n == 0) {
    return;
  }
  hanoi(n - 1, from, via, to);
  console.log(from + " -> " + to);
  hanoi(n - 1, via, to, from);
}

hanoi(Number(require("fs").readFileSync(0)), "A", "B", "C");
