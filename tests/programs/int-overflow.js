const n = +require("fs").readFileSync(0, "utf8");
function list(k, a, b, c) {
  return k ? list(k - 1, a, c, b) + a + " " + c + "\n" + list(k - 1, b, a, c) : "";
}
console.log((1 << n) - 1);
if (n <= 20) process.stdout.write(list(n, 1, 2, 3));
