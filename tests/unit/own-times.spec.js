import { expect, test } from "@playwright/test";
import { readTimes } from "../../www/src/model/timing/own-times";

const read = (text) => {
  const { points, notes } = readTimes(text, "s");
  return [
    points.map(({ disks, median }) => [disks, Number(median.toPrecision(6))]),
    notes.map(({ line, cause }) => [line, cause]),
  ];
};

for (const [kind, text] of Object.entries({
  spaces: "20 0.5\n21   1.25",
  "CSV with a header, a BOM and CRLF": "\ufeffn,time\r\n20,0.5\r\n21,1.25\r\n",
  "quoted cells and columns in another order":
    '"time (ms)","moves","disks"\n"500","1,048,575","20"\n"1,250","2,097,151","21"',
  "semicolons and decimal commas": "sep=;\nn;s\n20;0,5\n21;1,25",
  "a program's own sentences": "n = 20: took 500 ms\nn = 21: took 1.25 s",
  Korean: "원판 수\t시간(초)\n20\t0.5\n21\t1.25",
  "full-width characters": "２０　０．５\n２１　１．２５",
  "a Markdown table": "| n | time |\n|---|---|\n| 20 | 5e-1 |\n| 21 | 1.25 |",
  "repeats in any order": "21 1.25\n20 0.4\n20 0.5\n20 9",
})) {
  test(`timings are read from ${kind}`, () => {
    expect(read(text)).toEqual([
      [
        [20, 0.5],
        [21, 1.25],
      ],
      [],
    ]);
  });
}

test("every line that is left out is named, with its cause", () => {
  expect(read("20 0.5\nhello\n101 3\n5 0\n1 2 3")).toEqual([
    [[20, 0.5]],
    [
      [2, "unreadable"],
      [3, "size"],
      [4, "zero"],
      [5, "manyNumbers"],
    ],
  ]);
  expect(read("20 1,250")).toEqual([[], [[1, "ambiguous"]]]);
  expect(read("1 1\n".repeat(60_000))).toEqual([[], [[0, "tooLong"]]]);
});
