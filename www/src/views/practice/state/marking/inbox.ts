// What a teacher opens, as the texts of results: loose files, and a platform's ZIP of submissions.

import { encodingOf, readText } from "../../../../kit/decode";
import { loadPart } from "../../../../kit/parts";
import type * as Zip from "../../../../kit/zip/part";
import { resultsIn } from "../result-file";

/** A result is a few kilobytes. Larger files are listed, and never unpacked. */
const MOST_BYTES = 2_000_000;
/** Of one ZIP file, with those inside it. */
export const ZIP_LIMITS = { files: 5000, megabytes: 200 };
/** A student may zip their own file, which the platform zips again. */
const DEEPEST = 2;
/** What a Mac or Windows puts into a ZIP file by itself. */
const LITTER = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

export const WHYS = [
  "foreign",
  "damaged",
  "newer",
  "locked",
  "badZip",
  "tooMany",
  "tooLarge",
  "tooDeep",
] as const;
export type Why = (typeof WHYS)[number];

/** A file's text, or why it has none that can be marked. */
export type Entry = { file: string; text: string } | { file: string; why: Why };

interface Given {
  file: string;
  size: number;
  read(): Promise<Blob>;
}

class OverLimit extends Error {
  constructor(readonly why: Why) {
    super(why);
  }
}

const isZip = ({ file }: Given): boolean => /\.zip$/i.test(file);

/** A result that was copied may come with other words or other results, or as a web form's page. */
async function inText({ file, size, read }: Given): Promise<Entry[]> {
  if (size > MOST_BYTES) return [{ file, why: "foreign" }];
  try {
    const text = await readText(await read());
    const isPage = /\.html?$/i.test(file);
    const whole = isPage
      ? new DOMParser().parseFromString(text, "text/html").body.textContent
      : text;
    const results = resultsIn(whole);
    return (results.length > 0 ? results : [whole]).map((text) => ({ file, text }));
  } catch {
    return [{ file, why: "damaged" }];
  }
}

/** Older tools write names in the system's own encoding, which all of them together tell best. */
async function namesOf(entries: Zip.ZipEntry[]): Promise<string[]> {
  const unmarked = entries.flatMap(({ name }) =>
    typeof name === "string" ? [] : [name.slice(), "\n"],
  );
  const decoder = new TextDecoder(await encodingOf(new Blob(unmarked)));
  return entries.map(({ name }) =>
    (typeof name === "string" ? name : decoder.decode(name)).replaceAll("\\", "/").normalize(),
  );
}

/** One ZIP file's way through the limits. */
class Unpacking {
  #files = 0;
  #bytes = 0;

  constructor(private readonly zip: typeof Zip) {}

  async open({ file, read }: Given, depth: number): Promise<Entry[]> {
    if (depth > DEEPEST) return [{ file, why: "tooDeep" }];
    const entries = await this.#list(read).catch((error) => {
      if (error instanceof OverLimit) throw error;
    });
    if (!entries) return [{ file, why: "badZip" }];
    const names = await namesOf(entries);
    const inside = entries
      .map((entry, at) => ({
        ...entry,
        file: depth > 1 ? `${file}/${names[at]}` : (names[at] ?? ""),
      }))
      .filter((entry) => !LITTER.test(entry.file));
    for (const entry of inside)
      if (isZip(entry) || entry.size <= MOST_BYTES) this.#bytes += entry.size;
    if (this.#bytes > ZIP_LIMITS.megabytes * 1e6) throw new OverLimit("tooLarge");
    const found: Entry[] = inside.length > 0 ? [] : [{ file, why: "foreign" }];
    for (const entry of inside) {
      if (entry.isEncrypted) found.push({ file: entry.file, why: "locked" });
      else found.push(...(await (isZip(entry) ? this.open(entry, depth + 1) : inText(entry))));
    }
    return found;
  }

  async #list(read: Given["read"]): Promise<Zip.ZipEntry[]> {
    const entries: Zip.ZipEntry[] = [];
    for await (const entry of this.zip.entriesIn(await read())) {
      if (++this.#files > ZIP_LIMITS.files) throw new OverLimit("tooMany");
      entries.push(entry);
    }
    return entries;
  }
}

/** Rejects if the script that reads ZIP files is needed and cannot be had. */
export async function entriesOf(opened: File): Promise<Entry[]> {
  const given = { file: opened.name.normalize(), size: opened.size, read: async () => opened };
  if (!isZip(given)) return inText(given);
  return new Unpacking(await loadPart<typeof Zip>("zip")).open(given, 1).catch((error) => {
    if (error instanceof OverLimit) return [{ file: given.file, why: error.why }];
    throw error;
  });
}
