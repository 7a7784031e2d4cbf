// What a random walk sets and types.

const words = (text) => text.split(" ");

const OWN = `own-${btoa('{"language":"javascript","source":"const f = (n) => n && f(n - 1) + n; f(6)","input":""}').replaceAll("=", "")}`;

const resultOf = (student, source) =>
  JSON.stringify({
    ...{
      format: "hanoi-homework",
      version: 2,
      title: "W3",
      tasks: "play-3,fix-3",
      student,
      name: "민수",
    },
    ...{ saved: "2027-03-02T09:00:00.000Z", answers: ["", { language: "c", source }] },
  });

/** A teacher's files. */
export const CLASS = {
  "results.txt": [resultOf("1", "int main() {}"), resultOf("1", "?"), resultOf("2")].join("\n"),
  "grades.csv": "ID,Name,W3\n1,민수,\n3,하늘,\n",
};

/** `null` removes the attribute. Repeats make a value likelier. */
export const ATTRIBUTES = {
  view: words("start watch watch watch learn practice check code timing"),
  disks: words("0 1 2 3 4 5 6 7 12 64 100"),
  pegs: [null, null, ...words("3 4 5 6")],
  rule: [null, null, ...words("classic adjacent cyclic")],
  from: words("A B C 2 D"),
  to: words("A B C 1 F"),
  start: [null, null, ...words("A CB ABC BBAC CABCABC")],
  goal: [null, null, ...words("B CA CCC ABCA BBBBBBB")],
  names: ["왼쪽,가운데,오른쪽", "left,middle,right", "P,Q,R,S,T,U", "C,B,A"],
  panels: [null, ...words("board tree,stack board,binary,graph board,stack,tree,moves,graph")],
  code: words("pseudocode python c cpp java javascript rust"),
  base: words("0 1"),
  order: words("from-via-to from-to-via"),
  fold: words("0 1 3 100"),
  speed: words("0.1 1 4 16 60 1e6 1e30"),
  by: words("move line"),
  autoplay: ["", "false"],
  controls: [null, null, null, ...words("full full basic none")],
  figure: [null, null, null, ""],
  question: words("any return board"),
  captions: [null, "0: The start | 1: One"],
  lesson: words(
    "1 2 3 4 5 6 7 8 9 10 11 12 13 recursion function copies induction shortest total fibonacci yours",
  ),
  activity: words("play predict complete homework"),
  tasks: [null, null, ...words("play-3 predict-3,complete-4,play-6 write-3,fix-10"), OWN],
  homework: ["Week 3", "3주차"],
  source: ["print('A C')", "def f(:", "console.log('1 2\\n1 3\\n2 3')"],
  axis: words("log linear"),
  theme: words("auto light dark"),
  lang: words("auto en ko ko-KR"),
  loop: [null, null, "", "1-1", "2-5"],
  move: words("0 1 2 5 7 31 1000000"),
  step: words("0 1 2 9 30 100000"),
};

/** No attribute takes these, but for the two that hold free text. */
export const BAD = ["-1", "1.5.2", "NaN", "<b>", "💥", "9".repeat(70)];

export const TYPED = [...BAD, "", ...words("0 1 2 3 4 5 7 15 ５ 64 ABC CAB X,Y,Z 민수")];

export const PASTED = [
  ...TYPED.slice(3, 9),
  "3\n1 2\n1 3\n2 3",
  "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3",
  "A -> B\nB -> C\nC -> A\nA -> C",
  "1 3\n1 3",
  "Move disk 1 from A to D\nMove disk 2 from A to B",
  "[[1, 2], [1, 3]]",
  ...Object.values(CLASS),
  "10, 0.01\n11, 0.02\n12, 0.05",
];

export const KEYS = [
  ...words(
    "ArrowLeft ArrowRight ArrowRight ArrowUp ArrowDown Home End Enter Escape PageUp PageDown",
  ),
  ..." iouIOUg[]-+f?123456hzy",
];
