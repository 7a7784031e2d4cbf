class Puzzle {
  #moves = [];
  solve(n, { from, to, via }) {
    if (n < 1) return this;
    this.solve(n - 1, { from, to: via, via: to });
    this.#moves.push({ from, to });
    return this.solve(n - 1, { from: via, to, via: from });
  }
  show() {
    for (const { from, to } of this.#moves) console.log(from, "->", to);
  }
}

let text = "";
process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => (text += chunk));
process.stdin.on("end", () => new Puzzle().solve(+text, { from: "A", to: "C", via: "B" }).show());
