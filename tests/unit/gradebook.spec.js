// From a platform's ZIP and its gradebook to the gradebook filled in.

import { expect, test } from "@playwright/test";
import { cp949, handedIn, markedFiles, zip } from "../support/classroom.js";
import { modelWith, product } from "../support/in-node.js";

const HOMEWORK = { homework: "Week 1", tasks: "play-3,play-4,play-3" };

/** It earns 6 points for each of the first `solved` tasks. */
const resultOf = (id, name, solved = 3) =>
  handedIn(HOMEWORK, id, name, (games) => {
    for (const game of games.slice(0, solved)) while (game.advance());
  });

async function version1(student, solved, saved) {
  const { name: _, ...file } = JSON.parse(await resultOf(student, "", solved));
  return JSON.stringify({ ...file, version: 1, saved });
}

const whys = ({ table }) => table.refused.map(({ file, why }) => `${file} ${why}`);
const names = ({ table }) =>
  table.counted.map(({ student, name, file }) => `${student} ${name} ${file}`);

async function filled(marking, choices = {}) {
  marking.gradebook.choose(choices);
  const filling = marking.gradebook.filling(marking.table);
  const bytes = Buffer.from(await marking.gradebook.filled(filling, "Week 1").arrayBuffer());
  const missing = filling.missing.map((row) => filling.roster.label(row, filling.idColumn));
  const doubts = filling.matches.flatMap(({ result, doubt }) =>
    doubt ? `${result.student} ${doubt}` : [],
  );
  return { ...filling, bytes, text: String(bytes), missing, doubts };
}

test("a ZIP is opened with its folders, Korean names in any form, and the ZIPs in it", async () => {
  const marking = await markedFiles({
    "windows.zip": zip([
      [cp949("김민수_11_assignsubmission_file_\\결과.json"), await resultOf("1", "김민수")],
      [cp949("김민수_12_assignsubmission_file_/결과.json"), await resultOf("2", "김민수")],
    ]),
    "MAC.ZIP": zip([
      ["제출/", ""],
      [Buffer.from("제출/이하늘.json".normalize("NFD")), await resultOf("3", "이하늘")],
      ["__MACOSX/제출/._이하늘.json", "\0\x05"],
      ["제출/.DS_Store", "\0"],
      [
        "../박.zip",
        zip([
          ["박.txt", await resultOf("4", "박")],
          ["deeper.zip", zip([])],
        ]),
      ],
      ["보고서.pdf", "%PDF"],
      ["locked.json", "x", { flags: 1 }],
    ]),
  });
  expect(names(marking)).toEqual([
    "1 김민수 김민수_11_assignsubmission_file_/결과.json",
    "2 김민수 김민수_12_assignsubmission_file_/결과.json",
    "3 이하늘 제출/이하늘.json",
    "4 박 ../박.zip/박.txt",
  ]);
  expect(whys(marking)).toEqual([
    "../박.zip/deeper.zip tooDeep",
    "locked.json locked",
    "보고서.pdf foreign",
  ]);
});

test("a ZIP past the limits, cut short or lying is named, and the rest is marked", async () => {
  const good = await resultOf("1", "Kim");
  const many = (count, size) => Array.from({ length: count }, (_, at) => [`${at}`, "", { size }]);
  const marking = await markedFiles({
    "many.zip": zip(many(5001)),
    "large.zip": zip(many(101, 2_000_000)),
    "cut.zip": zip([["a.json", good]]).subarray(0, -30),
    "empty.zip": zip([]),
    "mixed.zip": zip([
      ["bomb.json", Buffer.alloc(20e6), { size: 100 }],
      ["film.mp4", "", { size: 3e9 }],
      ["a.json", good],
    ]),
  });
  expect(names(marking)).toEqual(["1 Kim a.json"]);
  expect(whys(marking)).toEqual([
    "many.zip tooMany",
    "large.zip tooLarge",
    "cut.zip badZip",
    "bomb.json damaged",
    "empty.zip foreign",
    "film.mp4 foreign",
  ]);
});

test("files that conflict wait for a choice, which lasts until there is another file", async () => {
  const { store } = await modelWith();
  const marking = await markedFiles(
    {
      a: await resultOf("S1", "Kim", 3),
      b: await resultOf("s 1", "Kim", 1),
      c: await resultOf("S1", "Kim", 3),
    },
    { store },
  );
  expect([names(marking), whys(marking), marking.undecided.length]).toEqual([[], ["c copy"], 1]);
  marking.choose(marking.undecided, (results) => results.filter(({ file }) => file === "b"));
  expect(names(await markedFiles({}, { store }))).toEqual(["s 1 Kim b"]);
  const later = await markedFiles({ d: await resultOf("S1", "Lee", 3) }, { store });
  expect([names(later), later.undecided[0].results.length]).toEqual([[], 3]);
});

test("two students of one name in version 1 both keep their marks, even equal ones", async () => {
  const marking = await markedFiles({
    a: await version1("김민수", 3, "2026-01-01T00:00:00.000Z"),
    b: await version1("김민수", 3, "2026-01-02T00:00:00.000Z"),
    c: await version1("이하늘", 1, "2026-01-02T00:00:00.000Z"),
    d: await version1("20264", 2, "2026-01-02T00:00:00.000Z"),
    "g.csv":
      "First name,Last name,ID number,Week 1\n민수,김,20261,\n민수,김,20262,\n하늘,이,20263,\n바다,박,20264,\n",
  });
  marking.choose(marking.undecided, (all) => all);
  expect((await filled(marking)).doubts).toEqual(["김민수 several", "김민수 several"]);
  for (const [at, result] of marking.table.counted
    .filter(({ student }) => student === "김민수")
    .entries())
    marking.gradebook.pair(result, at + 1);
  const { text, missing } = await filled(marking);
  expect([text.match(/\d+$/gm), missing]).toEqual([["1", "18", "18", "6", "12"], []]);
});

const CLASS = async () => ({
  a: await resultOf("20260001", "김민수", 3),
  b: await resultOf("2026-0002", "김민수", 1),
  c: await resultOf("0077", "Ann Lee", 2),
  d: await resultOf("999", "Nobody", 2),
});

/** `{0}` to `{2}` are the cells to be filled, with what they hold before. */
const BOOKS = {
  Canvas: [
    'Student,ID,SIS User ID,Section,Week 10 (77),Week 1 (78),Final Score\n,,,,,Manual Posting,\n    Points Possible,,,,5.00,9.00,(read only)\n"김, 민수",999,20260001,A,1.50,{0:},10\n"김, 민수",502,20260002,"A ""x"", B",,{1:2.00},\n"Lee, Ann",503,77,"two\nlines",EX,{2:},\n"Park, Jo",504,20260004,A,,4.00,\n',
    ["9", "3", "6"],
  ],
  Moodle: [
    "First name;Last name;ID number;Email address;Assignment: Week 1 (Real);Quiz\r\n민수;김;20260001;a@x.kr;{0:-};7,50\r\n민수;김;20260002;b@x.kr;{1:-};-\r\n\r\nAnn;Lee;0077;c@x.kr;{2:-};1,00\r\nJo;Park;20260004;d@x.kr;-;-",
    ["2,5", "0,83", "1,67"],
    { outOf: 2.5 },
  ],
  Blackboard: [
    '"Last Name"\t"First Name"\t"Username"\t"Week 1 [Total Pts: 100 Score] |123"\r\n"김"\t"민수"\t"20260001"\t"{0:}"\r\n"김"\t"민수"\t"20260002"\t"{1:}"\r\n"Lee"\t"Ann"\t"0077"\t"{2:}"\r\n"Park"\t"Jo"\t"20260004"\t""\r\n',
    ["100", "33.33", "66.67"],
  ],
  "a script, with mixed line ends": [
    'id,name,Week 1\r\n20260001.0,김민수,{0:}\n20260002.0,김민수,"{1:}"\r\n77.0,Ann Lee,{2:}\n20260004.0,Jo Park,\r\nend\n',
    ["18", "6", "12"],
  ],
  "a sheet with a title and short rows": [
    "자료구조 성적,,,\r\n,,,\r\n번호,이름,메일,Week 1\r\n1,김민수,20260001@u.ac.kr,{0:}\r\n2,김민수,20260002@u.ac.kr{1:}\r\n3,Ann Lee,0077@u.ac.kr,{2:}\r\n4,Jo Park,20260004@u.ac.kr\r\n,,,\r\n",
    ["18", ",6", "12"],
  ],
};

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  CP949: cp949,
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

for (const [platform, [book, marks, choices]] of Object.entries(BOOKS)) {
  test(`the gradebook of ${platform} comes back the same to the byte, but for one column`, async () => {
    const results = await CLASS();
    for (const [encoding, encoded] of Object.entries(ENCODINGS)) {
      const marking = await markedFiles({
        ...results,
        "g.csv": encoded(book.replace(/\{\d:(.*?)\}/g, "$1")),
      });
      const { bytes, missing, doubts, replaced } = await filled(marking, choices);
      const wanted = encoded(book.replace(/\{(\d):.*?\}/g, (_, at) => marks[at]));
      expect(bytes.toString("latin1"), encoding).toBe(wanted.toString("latin1"));
      expect([missing, doubts, replaced]).toEqual([
        [expect.stringMatching(/^20260004.* (Jo|Park)/)],
        ["999 nobody"],
        platform === "Canvas" ? [4] : [],
      ]);
    }
  });
}

test("no column is filled unasked, and a new one can be", async () => {
  const marking = await markedFiles({
    ...(await CLASS()),
    "g.csv": "학번,이름,Week 10\n20260001,김민수,\n5,최,3\n",
  });
  expect((await filled(marking)).column).toBeUndefined();
  expect((await filled(marking, { column: 3 })).text).toBe(
    "학번,이름,Week 10,Hanoi Week 1\n20260001,김민수,,18\n5,최,3,\n",
  );
});

test("a mark is held back or flagged where its row is in doubt", async () => {
  const marking = await markedFiles({
    a: await resultOf("1", "Kim"),
    b: await resultOf("2", "Not Lee"),
    c: await resultOf("3", "Park"),
    d: await resultOf("003", "Park", 1),
    e: await resultOf("4", "Choi"),
    f: await resultOf("4", "Choi", 1),
    g: await resultOf("5", "Han"),
    h: await resultOf("7", "Oh"),
    "g.csv": "ID,Name,Week 1\n1,Kim,\n2,Lee,\n3,Park,\n4,Choi,\n5,Jo,\n6,Han,\n7,Oh,EX\n",
  });
  const { text, doubts, missing } = await filled(marking);
  expect(text).toBe(
    "ID,Name,Week 1\n1,Kim,18\n2,Lee,18\n3,Park,\n4,Choi,\n5,Jo,\n6,Han,\n7,Oh,EX\n",
  );
  expect([doubts.sort(), missing]).toEqual([
    ["003 shared", "2 otherName", "3 shared", "5 otherStudent", "7 excused"],
    ["3 Park", "4 Choi", "5 Jo", "6 Han", "7 Oh"],
  ]);
});

test("a row takes one result, and the one that it had is in doubt again", async () => {
  const marking = await markedFiles({
    a: await resultOf("11", "Kim", 1),
    b: await resultOf("111", "Kim", 2),
    "g.csv": "ID,Name,Week 1\n1,Kim,\n",
  });
  marking.gradebook.choose({ idColumn: 0 });
  for (const result of marking.table.counted) marking.gradebook.pair(result, 1);
  const { text, doubts } = await filled(marking);
  expect([text, doubts]).toEqual(["ID,Name,Week 1\n1,Kim,12\n", ["11 nobody", "111 chosen"]]);
});

test("a maximum is read from a heading that a teacher wrote", async () => {
  const result = await resultOf("1", "Kim");
  const headings = {
    "Week 1 (10점)": 10,
    "Week 1(20점 만점)": 20,
    "Week 1 [2.5 pts]": 2.5,
    "Week 1 (5 Points)": 5,
    "Week 1 (78)": 18,
    "Week 1 점수": 18,
    "Week 1 points": 18,
  };
  for (const [heading, outOf] of Object.entries(headings)) {
    const marking = await markedFiles({ result, "g.csv": `ID,Name,${heading}\n1,Kim,\n` });
    expect((await filled(marking)).text, heading).toBe(`ID,Name,${heading}\n1,Kim,${outOf}\n`);
  }
});

test("Moodle's worksheet, which has no IDs, is matched by name and scaled to its maximum", async () => {
  const book =
    "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,김민수,,100.00\nParticipant 2,김민수,,100.00\nParticipant 3,Ann Lee,,100.00\n";
  const marking = await markedFiles({ ...(await CLASS()), "g.csv": book });
  const { text, doubts, isOutOfAssumed } = await filled(marking, { column: 2 });
  expect([text, isOutOfAssumed]).toEqual([book.replace("Lee,", "Lee,66.67"), false]);
  expect(doubts).toEqual(["999 nobody", "2026-0002 several", "20260001 several"]);
});

test("what cannot be a gradebook is refused by its cause, and the last one stays", async () => {
  const marking = await markedFiles({ "g.csv": "ID,Name\n1,Kim\n" });
  for (const [name, content, why] of [
    ["g.xlsx", zip([["xl/workbook.xml", "<x/>"]]), "workbook"],
    ["h.csv", 'ID,Name\n1,"Kim\n2,Lee\n', "broken"],
    ["i.csv", "", "noRows"],
    ["j.csv", "ID,Name\n", "noRows"],
    ["k.csv", "1,a\n".repeat(6000), "tooLarge"],
  ]) {
    await marking.add([new File([content], name)]);
    expect([marking.gradebook.refusal, marking.gradebook.name]).toMatchObject([
      { name, why },
      "g.csv",
    ]);
  }
});

test("a file that was not marked is shown beside its own student, and no namesake", async () => {
  const students = {
    "20260001,김민": [],
    "20260002,김민수": ["김민수(20260002)/사진.png"],
    "20260003,김민수": [],
    "2026-0004,박바다": ["hw_2026-0004_attempt.pdf"],
    '20260005,"Lee, Ha-neul"': ["leehaneul_77_1_hw.py", "Ha-neul Lee_9_file/hw.py"],
    "20260006,이하늘": ["이하늘 과제.hwp"],
  };
  const files = [...Object.values(students).flat(), "김민수_31_file/hw.py", "120260001.py"];
  const marking = await markedFiles({
    "a.json": await resultOf("20260009", "최"),
    "grades.csv": ["ID,Name", ...Object.keys(students)].join("\n"),
  });
  const { roster } = marking.gradebook.filling(marking.table);
  expect(roster.filesOf(roster.students, 0, files)).toEqual(Object.values(students));
});

test("the summary counts each kind of question, and names the commonest misconception", async () => {
  const files = {};
  for (const [at, belief] of ["endsAll", "endsAll", "loop", "right", undefined].entries())
    files[at] = await handedIn(
      { tasks: "predict-4,complete-3" },
      `S${at}`,
      "Kim",
      ([quiz, blanks]) => {
        for (; belief && quiz.question; quiz.goTo(quiz.index + 1)) {
          const { kind, options } = quiz.question;
          quiz.choose(
            options.find((each) => each.belief === (kind === "return" ? belief : "right")),
          );
        }
        const calls = {
          first: ["n - 1", "src", "dst", "via"],
          second: ["n - 1", "via", "src", "dst"],
        };
        blanks.change({ ...calls, order: ["first", "move", "second"], base: at < 3 ? "1" : "0" });
      },
    );
  const { summaryOf } = await product();
  const summary = summaryOf((await markedFiles(files)).table.counted);
  expect(summary.filter(({ wrong }) => wrong > 0)).toEqual([
    {
      task: 0,
      kind: "return",
      right: 1,
      wrong: 3,
      unanswered: 1,
      commonest: ["endsAll"],
      times: 2,
    },
    { task: 1, kind: undefined, right: 2, wrong: 3, unanswered: 0, commonest: ["base"], times: 3 },
  ]);
  expect(summary).toHaveLength(7);
});
