import { expect, test } from "@playwright/test";
import { product } from "../support/in-node.js";

const VALUES = `3-12|2024-03|1/2|1 1/2|3.10|.5|12E3|1.5e-3|1,000|10:30|3 PM|3p|5%|(12)|$5|₩5|USD 5|-5|007
  MAR1|Sept 2|1-Mar|March 2, 2024|Mon Mar 4|2024-03-01T10:30:00|TRUE|false|#N/A|=A1|123456789012
  3월 2일|2024년 3월|오후 3:00|3시 30분|１２３|１２Ｅ３|ＴＲＵＥ`;
const TEXTS = `S01|E12|A1|김민수|20241234|0|20241234 김민수|3반 12번|20241234A|May|Mark1|junho3|O'Neil
  Kim-Lee|True Lee|3-12.json|2030-01-01T00:00:00.000Z`;
const each = (list) => list.split(/\||\n +/);

test("text that a spreadsheet would take for a value gets an apostrophe", async () => {
  const { csv } = await product();
  for (const text of each(VALUES)) expect(csv([[text]])).toBe(`\ufeff"'${text}"\r\n`);
});

test("names and IDs that a spreadsheet leaves alone are written as they are", async () => {
  const { csv } = await product();
  for (const text of each(TEXTS)) expect(csv([[text]])).toBe(`\ufeff${text}\r\n`);
});
