const solver = {
  run(n, a, b, c) {
    if (n === 0) return;
    this.run(n - 1, a, c, b);
    console.log(`Move disk ${n} from ${a} to ${c}`);
    this.run(n - 1, b, a, c);
  },
};
solver.run(+require("fs").readFileSync(0), "A", "B", "C");
