function hanoi(n, from, via, to) {
  if (n === 0) return;
  hanoi(n - 1, from, via, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  hanoi(n - 1, from, via, to);
}
