const disks = parseInt(require("fs").readFileSync("/dev/stdin"));
const lines = [BigInt(Math.pow(2, disks) - 1)];
(function walk(k, a, c) {
  if (k === 0 || disks > 20) return;
  walk(k - 1, a, 6 - a - c);
  lines.push([a, c].join(" "));
  walk(k - 1, 6 - a - c, c);
})(disks, 1, 3);
console.log(lines.join("\n"));
