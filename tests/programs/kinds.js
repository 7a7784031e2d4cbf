// Programs that are easy to misjudge, as [source, verdict, what the message must match, disks].

const indented = (text, by) => text && `${text.replace(/^/gm, by)}\n`;

/** The usual recursion, with any of its parts given another text. */
function python({
  top = "",
  entry = "",
  base = "if n == 0: return",
  before = "",
  move = "print(a, c)",
  second = "h(n - 1, b, a, c)",
  after = "",
  main = "h(int(input()), 1, 2, 3)",
}) {
  const body = [entry, base, before, "h(n - 1, a, c, b)", move, second, after];
  return `${indented(top, "")}def h(n, a, b, c):\n${body.map((part) => indented(part, "  ")).join("")}${main}\n`;
}

function javascript({
  top = "",
  entry = "",
  move = "console.log(a, c);",
  second = "h(n - 1, b, a, c);",
  main = 'h(Number(require("fs").readFileSync(0)), 1, 2, 3);',
}) {
  const body = [entry, "if (n === 0) return;", "h(n - 1, a, c, b);", move, second];
  return `${indented(top, "")}function h(n, a, b, c) {\n${body.map((part) => indented(part, "  ")).join("")}}\n${main}\n`;
}

const BASE_ONE = "if n == 1:\n  print(a, c)\n  return";
const LETTERS = 'h(int(input()), "A", "B", "C")';
const leftOut = (lines) => new RegExp(`What lines? ${lines} printed was not taken as moves`);
const NOTHING_LEFT_OUT = /^(?!.*not taken as moves)/;
const NO_ADVICE = /^(?!.*should call)/;

export const DEBUG_PRINTS = [
  [python({ entry: "print(n, a, b, c)" }), "optimal", leftOut(2)],
  [python({ entry: "print(n, a, b, c)" }), "optimal", leftOut(2), 0],
  [python({ entry: "print(a, c)" }), "optimal", leftOut(2), 1],
  [python({ entry: "print(a, c)" }), "optimal", leftOut(2), 14],
  [python({ entry: "print(a, c)", base: BASE_ONE }), "optimal", leftOut(2)],
  [python({ before: 'print("call", a, c)', main: LETTERS }), "optimal", leftOut(3)],
  [python({ entry: "print(n)", after: 'print("끝", a, c)' }), "optimal", leftOut("2, 7")],
  [python({ move: "print(n, a, b, c)\nprint(a, c)" }), "optimal", leftOut(4)],
  [python({ move: 'print(a, c)\nprint("moved", a, c)' }), "optimal", leftOut(5)],
  [python({ base: 'if n == 0:\n  print("base", a, c)\n  return' }), "optimal", leftOut(3)],
  [
    python({ base: BASE_ONE, before: 'print("call", a, c)', move: "h(1, a, b, c)" }),
    "optimal",
    leftOut(5),
  ],
  [
    python({ top: "def say(*all): print(*all)", entry: "say(a, c)", move: "say(a, c)" }),
    "optimal",
    leftOut(3),
  ],
  [
    python({
      top: "moves = []",
      entry: "print(n, a, c)",
      move: "moves.append([a, c])",
      main: "def solution(n):\n  h(n, 1, 2, 3)\n  return moves",
    }),
    "optimal",
    leftOut(3),
  ],
  [javascript({ entry: 'console.log("call", a, c);' }), "optimal", leftOut(2)],
  [javascript({ entry: "console.log(a, c);" }).replaceAll("\n", " "), "optimal", leftOut(1)],
  [python({ move: 'print(a, "to", c)', main: `print("Moving from A to C")\n${LETTERS}` }), "optimal", /./],
  // A debug print hides no mistake, and a mistake is not taken for one.
  [python({ entry: "print(a, c)", second: "h(n - 1, b, c, a)" }), "illegal", /Line 6 should call/],
  [python({ move: 'print("go", a, c)\nprint(c, a)' }), /illegal|unreadable/, NOTHING_LEFT_OUT],
  [python({ entry: "print(a, c)", move: "print(a, b)" }), /illegal|wrong-peg/, leftOut(2)],
  [python({ before: "print(a, c)", move: "" }), "illegal", NOTHING_LEFT_OUT],
  [python({ before: "print(a, c)", move: 'print("n is", n)' }), /illegal|unreadable/, /./],
  [python({ move: "print(a, c)\nprint(a, c)" }), "illegal", NOTHING_LEFT_OUT],
  [python({ before: "if n == 1: print(a, c)" }), "illegal", NOTHING_LEFT_OUT],
  [python({ base: "if n == 0:\n  print(a, c)\n  return" }), /illegal|unreadable/, NOTHING_LEFT_OUT],
  [python({ move: 'print(a, end=" ")\nprint(c)' }), "optimal", NOTHING_LEFT_OUT],
];

const FIXED = 'h(4, "A", "B", "C")';

export const INPUTS = [
  [python({ main: `${FIXED}\nkey = input("Enter")\nprint("Bye")` }), "optimal", /^4 disks/],
  [python({ main: `input("Enter to start")\n${FIXED}` }), "optimal", /^4 disks/],
  [python({ main: `${LETTERS}\ninput("Enter")` }), "optimal", /^3 disks/],
  [python({ main: `while True: ${LETTERS}` }), "optimal", /^3 disks/],
  [python({ main: 'with open("data/하노이.in") as f: h(int(f.read()), 1, 2, 3)' }), "optimal", /./],
  [javascript({ main: 'h(4, 1, 2, 3); prompt("Enter");' }), "optimal", /^4 disks/],
  [
    javascript({
      main: 'h(+require("fs").readFileSync(require("path").join(__dirname, "예제.txt")), 1, 2, 3);',
    }),
    "optimal",
    /^3 disks/,
  ],
  [javascript({ main: "", entry: "if (!c) c = 3; if (log) log(n);" }).replace("c) {", "c, log) {"), "optimal", /called as h\(3, "A", "B", "C"\)/],
  [python({ top: "import os", main: `${FIXED}\nos.system("pause")` }), "optimal", /^4 disks/],
  [python({ top: "import sys", main: "h(int(sys.argv[1]), 2, 1, 3)" }), /illegal|wrong-peg/, /./],
  [javascript({ main: "h(Number(process.argv[2]), 1, 2, 3);" }), "optimal", /^5 disks[^]*possible.$/, 5],
  [python({ main: `while True:\n  try: ${LETTERS}\n  except: pass` }), "optimal", /^3 disks/],
  [python({ main: "n = int(input())\nh(n, 1, 2, 3)\nprint(n)" }), "wrong-count", /it is 15/, 4],
  [python({ main: "h(2, 1, 2, 3)\nh(3, 1, 2, 3)" }), "optimal", /solution 2 of 2/],
  [python({ main: `h(2, "A", "B", "C")\nprint()\n${LETTERS}` }), "optimal", /^(?!.*no size)/],
  [python({ main: 'while True:\n  try: x = input()\n  except: print("1-3")' }), "error", /EOF/],
  [python({ main: "n = int(input())" }), "unreadable", /called no function/],
  [python({ main: `def main(): ${LETTERS}\nmain` }), "optimal", /never calls its main function/],
  [python({ main: "def solution(n):\n  h(n, 1, 2, 3)\n  return []" }), "optimal", /returns none/],
  [python({ main: "print(h(int(input()), 1, 2, 3))" }), "optimal", /empty result/],
  [python({ main: "n = int(input())\nh(n, 1, 2, 3)\nprint(7)\nh(n, 1, 2, 3)" }), "optimal", /more than once/],
  [python({ main: "n = int(input())\nprint(2 ** n)\nh(n, 1, 2, 3)" }), "wrong-count", /it is 1\./, 1],
  [javascript({ top: "console.log(7n);" }), "wrong-count", /BigInt/],
  [javascript({ main: "[].push(...Array(70000));" }), "error", /at most 65,534/],
  // Nothing says that c is the goal, and it is we who chose the pegs.
  [python({ main: "" }).replace("def h(n, a, b, c)", "def h(n, a, b, c, log=None)"), "optimal", /./],
  [
    "def h(n, a, b, c):\n if n:\n  h(n - 1, a, c, b)\n  print(a, b)\n  h(n - 1, c, b, a)",
    "optimal",
    /from A to B/,
  ],
];

const METHOD = `class Tower:
  def solve(self, n, src, via, dst, log):
    if n == 0: return
    # self.solve(n - 1, src, via, dst, log)
    self.solve(n - 1, src, dst, via, log)
    print(src, dst)
    self.solve(n - 1, dst=src, src=via,
      via=dst, log=log)
Tower().solve(int(input()), 1, 2, 3, [])`;

const ONE_LINE = `const h = (n, a, b, c) => n ? [...h(n - 1, a, c, b), [a, c], ...h(n - 1, a, b, c)] : [];
const solution = (n) => h(n, 1, 2, 3);`;

const COUNTING = { top: "count = 0", move: "count += 1\nprint(a, c)" };

/** A function alone, which the page calls. */
const lone = (base, first, move, second) =>
  `def h(n, src, via, dst):\n  if ${base}: return\n  h(n - 1, ${first})\n  print(${move})\n  h(n - 1, ${second})\n`;

export const ADVICE = [
  [python({ before: "return h(n - 1, a, c, b)" }), "unreadable", /Nothing after a return is run/],
  // There is no main to blame, unless a function of its own starts the recursion.
  [lone("n == 1", "src, dst, via", "src, dst", "via, src, dst"), "incomplete", /printing its move\.$/],
  [lone("n < 0", "src, dst, via", "src, dst", "via, src, dst"), "illegal", /as n < 0 does\.$/],
  [lone("n == 0", "src, dst, via", "src, via", "dst, via, src"), "wrong-peg", /the function has the spare/],
  [lone("n == 0", "dst, via, src", "via, dst", "via, src, dst"), "illegal", /the function has its pegs/],
  [python({ main: "def solution(n): h(n - 1, 1, 2, 3)" }), "incomplete", /or main passes n − 1/],
  [METHOD, "illegal", /Line 7 should call self\.solve\(n - 1, dst=dst, src=via, via=src, log=log\)/],
  [ONE_LINE, "illegal", /Line 1 should call h\(n - 1, b, a, c\)/],
  // Mending the call would not be enough.
  [
    python({ second: "h(n - 1, b, c, a)", main: "n = int(input())\nprint(2 ** n)\nh(n, 1, 2, 3)" }),
    "illegal",
    NO_ADVICE,
  ],
  [python({ move: "print(c, a)" }), /illegal|wrong-peg/, NO_ADVICE],
  [python(COUNTING), "error", /Add “global count” under line 2/],
  [`def main():\n${indented(python(COUNTING), " ")}main()`, "error", /“nonlocal count” under line 3/],
  [python({ move: "count += 1" }), "error", /^(?!.*global)/],
  [python({ main: 'n = input("n? ")\nh(n, 1, 2, 3)' }), "error", /line 6, write int\(input\("n\? "\)\)/],
  [python({ main: 'print("n = " + int(input()))' }), "error", /^(?!.*write int)/],
  [python({ move: 'print "%s %s" % (a, c)' }), "error", /Python 2/],
  [python({ main: "h(int(raw_input()), 1, 2, 3)" }), "error", /Python 2.*write input\(\)/],
  [python({ top: "import numpy" }), "error", /this page has no “numpy”/],
  [python({ top: "from collections import ChainMap" }), "error", /this page has no “ChainMap”/],
  [python({ top: "import math", move: "math.ulp(1)" }), "error", /this page has no “ulp”/],
  [python({ base: "match n:\n  case 0: return" }), "error", /cannot run this line/],
  [python({ top: "with (open(0)) as f: pass" }), "error", /cannot run this line/],
  [python({ move: 'print("%s %s") % (a, c)' }), "error", /Python 2/],
  [python({ main: 'n = input()\nprint("n: " + n)\nh(n, 1, 2, 3)' }), "error", /number with int\(\)/],
  [python({ ...COUNTING, top: "if True:\n  count = 0" }), "error", /“global count” under line 3/],
  [
    python({ top: "count = total = 0", move: "count += 1\ntotal += 1" }),
    "error",
    /“global count”/,
  ],
];

/** With a file of misread/ in place of the source. */
export const MISREAD = [
  ["accumulator-1.js", "optimal", /called as h\(3, "A", "B", "C"\)/],
  ["debug-print.py", "optimal", leftOut(2)],
  ["flat-tree-1.py", "optimal", /4 disks/],
  ["generic-1.py", "optimal", /2 disks/],
  ["own-file-2.py", "optimal", /3 disks/],
  ["pause-1.py", "optimal", /4 disks/],
  ["prints-n.py", "wrong-count", /\b7\b/],
  ["python2-1.py", "error", /Python 2/],
  ["seventeen.py", "optimal", /131,071/, 17],
  ["several-3.py", "optimal", /3 disks/],
  ["silent-1.js", "unreadable", /total is missing/, 21],
  ["three-calls.py", /illegal|incomplete/, /^(?!.*Line 6).*Line 7 should call h\(n - 1, b, a, c\)/],
  ["wrong-start.py", /illegal|wrong-peg/, NO_ADVICE],
];

/** Each gathers its moves, and prints them at the end. */
export const GATHERED = [
  python({
    top: 's = ""',
    entry: "global s",
    move: 's = s + str(a) + " " + str(c) + "\\n"',
    main: "h(int(input()), 1, 2, 3)\nprint(s)",
  }),
  python({
    top: "s = {}",
    move: "s[len(s)] = (a, c)",
    main: "h(3, 1, 2, 3)\nfor k in range(7): print(*s[k])",
  }),
  javascript({
    top: "const s = [];",
    move: "s[s.length] = [a, c];",
    main: "h(3, 1, 2, 3); console.log(s);",
  }),
  `def h(n, a, b, c):
  if n == 0: return ""
  return h(n - 1, a, c, b) + f"{a} {c}\\n" + h(n - 1, b, a, c)
print(h(int(input()), 1, 2, 3))`,
  javascript({
    top: 'let s = "";',
    move: 's = s + a + " " + c + "\\n";',
    main: 'h(3, 1, 2, 3); console.log("7\\n" + s);',
  }),
  javascript({
    top: "let s = [];",
    move: "s = s.concat([[a, c]]);",
    main: "h(3, 1, 2, 3); console.log(s);",
  }),
];
