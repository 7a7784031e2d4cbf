import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { markedFiles } from "../support/classroom.js";
import { product } from "../support/in-node.js";

const RELEASED = JSON.parse(readFileSync("tests/released/results.json", "utf8"));

async function marked(files) {
  return (await markedFiles({ ...files.map((file) => JSON.stringify(file)) })).table;
}

const pointsOf = ({ outcomes }) => outcomes.map(({ points }) => points);

test("each released result file gets the same marks", async () => {
  for (const { file, marks, batch } of RELEASED)
    expect(pointsOf((await marked([file])).counted[0]), `${file.student}: ${batch}`).toEqual(marks);
});

test("one name's files are set side by side, oldest first, in whatever order they are opened", async () => {
  const [{ file }] = RELEASED;
  const blank = { ...file, answers: file.answers.with(0, ""), saved: "2020-01-01T00:00:00.000Z" };
  for (const files of [
    [file, blank],
    [blank, file],
  ]) {
    const { counted, conflicts } = await marked(files);
    expect([counted, conflicts[0].results.map(pointsOf)]).toEqual([
      [],
      [
        [0, 6, 6],
        [6, 6, 6],
      ],
    ]);
  }
});

test("a file whose answers cannot be answers is refused, and says why", async () => {
  const [{ file }] = RELEASED;
  const answering = (task, answer) => ({ ...file, answers: file.answers.with(task, answer) });
  for (const [changed, why] of [
    [answering(0, "AB AB AB AB AB"), "damaged"],
    [answering(1, [[99]]), "damaged"],
    [answering(2, { base: "7" }), "damaged"],
    [{ ...file, answers: file.answers.slice(1) }, "damaged"],
    [{ ...file, student: 7 }, "damaged"],
    [{ ...file, tasks: "play-9" }, "damaged"],
    [{ ...file, version: 3 }, "newer"],
    [{ ...file, format: "other" }, "foreign"],
  ])
    expect((await marked([changed])).refused, JSON.stringify(changed)).toMatchObject([{ why }]);
});

test("text in a CSV file stays text in a spreadsheet, and numbers stay numbers", async () => {
  const { csv } = await product();
  const texts = ["=1+1", " @a", "＋1", "007", "202612345678", "a;b", 'Lee, "K"', "a\nb", "김"];
  expect(csv([texts, [-1, 2n ** 64n, "20261234"]])).toBe(
    `\ufeff"'=1+1","' @a","'＋1","'007","'202612345678","a;b","Lee, ""K""","a\nb",김\r\n-1,18446744073709551616,20261234\r\n`,
  );
});
