import { basename } from "node:path";

/** A reporter that names each skipped test and says why, which Playwright's own do not. */
export default class Skips {
  #lines = [];

  onTestEnd({ title, location }, { status, annotations }) {
    const why = annotations.find(({ type }) => type === "skip")?.description;
    if (status === "skipped")
      this.#lines.push(`  SKIPPED ${basename(location.file)}: ${title} (${why ?? "did not run"})`);
  }

  onEnd() {
    for (const line of this.#lines.sort()) console.log(line);
  }
}
