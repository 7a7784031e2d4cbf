// The notices of what is bundled: whole for licences.txt, and without repeats for each script.

import { librariesIn } from "./libraries.js";

/** How the terms that many libraries share begin and end: MIT, ISC, BSD and Unicode. */
const TERMS = [
  ["Permission is hereby granted, free of charge", "DEALINGS IN THE SOFTWARE."],
  ["Permission to use, copy, modify, and/or", "PERFORMANCE OF THIS SOFTWARE."],
  ["Redistribution and use in source", "POSSIBILITY OF SUCH DAMAGE."],
  ["NOTICE TO USER", "authorization of the copyright holder."],
];
const ANY_TERMS = new RegExp(`(${TERMS.map((ends) => ends.join(".*?")).join("|")})`, "s");

/** One line for each paragraph, so that the same terms are equal however they were wrapped. */
function unwrapped(text) {
  const paragraphs = text
    .replaceAll("©", "(c)")
    .replace(/[“”]/g, '"')
    .split(/\n\s*\n/);
  return paragraphs.map((each) => each.trim().replace(/\s+/g, " ")).join("\n");
}

/** Each of a text's licences, as its copyright lines and its terms. */
function licencesIn(text) {
  const pieces = unwrapped(text).split(ANY_TERMS);
  // Terms that are not known above are carried whole.
  const rest = pieces.pop().trim();
  const licences = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const lines = pieces[at].split("\n").filter((line) => /[Cc]opyright/.test(line));
    licences.push([lines.join("\n"), pieces[at + 1]]);
  }
  return rest ? [...licences, ["", rest]] : licences;
}

/** Each set of terms once, under the libraries and copyright lines that it goes with. */
export function notices(inputs) {
  const groups = new Map();
  for (const { name, text } of librariesIn(inputs)) {
    for (const [copyright, terms] of licencesIn(text)) {
      const holders = groups.get(terms) ?? new Map();
      groups.set(terms, holders.set(copyright, [...(holders.get(copyright) ?? []), name]));
    }
  }
  const line = ([copyright, names]) => `[${names.join(", ")}] ${copyright}`.trim();
  return [...groups]
    .map(([terms, holders]) => [...[...holders].map(line), terms].join("\n"))
    .join("\n\n");
}

export function licences(inputs) {
  const texts = librariesIn(inputs).map(({ name, text }) => `${name}\n\n${text}`);
  return texts.join(`\n${"-".repeat(80)}\n`);
}
