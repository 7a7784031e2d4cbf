const range = (n) => Array.from({ length: n }, (_, i) => i + 1)
console.log([1, 2], [[1, 3], [1, 2]], ["a", "it's"], [], {}, 7n, [7n], -0, null, undefined)
console.log({ from: "A", "to peg": [1], deep: { a: { b: { c: 1 } } } }, new Set([1]), new Map([[1, "a"]]))
console.log("%d %s %i%% %d %j", 1.5, "a", 2.7, 3n, { a: 1 }, "more"); console.log("%d%%"); console.log()
for (const n of [6, 7, 17, 31, 100]) {
  console.log(range(n))
  console.log(range(n).map((k) => [k % 3, k]))
  console.log(range(n).map((k) => `${k} -> C`))
  console.log({ moves: range(n).map((k) => k ** 3) })
}
console.log(range(3).map((disk) => ({ disk, from: "A", to: "C" })))
for (const width of [64, 65, 66, 67, 68, 69, 70]) console.log(["x".repeat(width - 5), 1])
class Peg { static count = 0; disks = []; get top() { return this.disks.at(-1) } static { Peg.count++ } }
console.log(new Peg(), new Peg().top, range, 2 ** 70, (2 ** 20).toLocaleString("en-US"))

const pair = (a) => ({ a }), twice = (f) => (x) => f(f(x)), empty = () => {}
function strict() { "use strict"; return this }
function nothing(){}
function hoisted() { return inner(); function inner() { return arguments.length } }
console.log(pair(1), twice((x) => x + 1)(1), empty(), strict(), nothing(), hoisted())
outer: for (var i = 0; i < 3; i++) for (;;) if (i) continue outer; else break
do i--; while (i > 1)
if (i === 0) i = 5
else if (i === 1) i = 6
else { i = 7 }
switch (i) { case 6: i++; default: i++ }
let text = ""; text += "a", text += (1, "b");[i] = [i + 1]
console.log(i, text, structuredClone([[1]]))
try { hoisted(null.x) } catch ({ name }) { console.log(name) } finally { console.error("hidden") }

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
async function fails() { throw new Error("caught") }
fails().catch(({ message }) => console.log(message))
setTimeout(() => console.log("later"), 20)
;(async () => {
  await sleep(1)
  console.log("sooner")
  await fails().then(null, () => console.log("handled"))
})()
module.exports = { range }
