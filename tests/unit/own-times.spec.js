// The way from a text to cells, and the choices. What cells mean is tested in hanoi-core.

import { expect, test } from "@playwright/test";
import { product } from "../support/in-node.js";

let OwnTimes;

test.beforeAll(async () => {
  ({ OwnTimes } = await product());
});

const outcome = ({ series, leftOut }) => [
  series.flatMap(({ points }) => points.map((at) => [at.disks, Number(at.median.toPrecision(6))])),
  leftOut.map(({ line, cause }) => [line, cause]),
];

function pasted(text) {
  const own = new OwnTimes();
  own.replace(text);
  return own;
}

const read = (text) => outcome(pasted(text));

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
  "a title above quoted cells": 'Lab 3\n"n";"time"\n"20";"0,5"\n"21";"1,25"',
  "a terminal's coloured output": "n=20 \x1b[32m0.5s\x1b[0m\nn=21 \x1b[32m1.25s\x1b[0m",
  "two tables with different delimiters": "n\ttime (ms)\n20\t500\n\nn,time (s)\n21,1.25",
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
      [5, "misaligned"],
    ],
  ]);
  expect(read("20 1,250")).toEqual([[], [[1, "ambiguous"]]]);
});

test("lines keep their numbers past empty lines and a cell of several lines", () => {
  expect(read('\nn,time,note\n\n20,0.5,"a\nb"\n21,,\n22,"2\n23,4')).toEqual([
    [[20, 0.5]],
    [
      [6, "noTime"],
      [7, "quote"],
      [8, "quote"],
    ],
  ]);
});

test("a text past the limit, or an empty file, is refused and ends the plot", async () => {
  expect(pasted("1 1\n".repeat(60_000))).toMatchObject({ series: [], refusal: { why: "tooLong" } });
  const own = pasted("20 0.5");
  await own.open(new File([], "times.csv"));
  expect(own).toMatchObject({ series: [], refusal: { why: "emptyFile", name: "times.csv" } });
});

test("choices outlast a correction, but not other columns or another text", () => {
  const own = pasted("20 500");
  own.choose(0, { unit: "ms" });
  own.edit("20 600");
  expect(outcome(own)).toEqual([[[20, 0.6]], []]);
  own.edit("n time\n20 600");
  expect(outcome(own)).toEqual([[[20, 600]], []]);
  own.choose(0, { unit: "ms" });
  own.replace("n time\n20 7");
  expect(outcome(own)).toEqual([[[20, 7]], []]);
});
