// A learning platform around the page: scorm-again, a real SCORM 1.2 runtime, on a page of its own.

import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { enter, press, saved } from "./test.js";

/** By its local headers alone, as a streaming unpacker goes. */
export function unzip(zip) {
  const files = {};
  for (let at = 0; zip.readUInt32LE(at) === 0x04034b50; ) {
    const name = at + 30 + zip.readUInt16LE(at + 26);
    const start = name + zip.readUInt16LE(at + 28);
    const end = start + zip.readUInt32LE(at + 18);
    files[zip.toString("utf8", at + 30, name)] = inflateRawSync(zip.subarray(start, end));
    at = end;
  }
  return files;
}

/** The package that the teacher's screen saves for these kinds of task. */
export async function packageOf(page, open, title, kinds) {
  await open("view=practice&activity=homework");
  await enter(page, "Title", title);
  for (const [at, kind] of kinds.entries())
    await page.getByRole("combobox", { name: `Task ${at + 1}` }).selectOption(kind);
  for (let count = 4; count > kinds.length; count--) await press(page, `Remove task ${count}`);
  return saved(page, () => press(page, "SCORM package"));
}

/** `kept` is what the platform had, and `window.kept` what it has after each commit. */
export function platformPage(site, kept) {
  site.pages.set("runtime.js", {
    body: readFileSync("node_modules/scorm-again/dist/scorm12.min.js"),
  });
  return `<script src="runtime.js"></script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify(kept)}, "cmi");
    window.errors = [];
    const set = API.LMSSetValue.bind(API);
    API.LMSSetValue = (name, value) => {
      // This runtime would take 64,000 characters, where the standard has 4,096.
      const answer = value.length > 4096 ? "false" : set(name, value);
      if (answer !== "true") errors.push(name);
      return answer;
    };
    API.on("LMSCommit", () => {
      const { core: { student_id, student_name, score, lesson_status }, suspend_data } = API.cmi.toJSON();
      window.kept = { core: { student_id, student_name, score: { raw: score.raw }, lesson_status }, suspend_data };
    });
  </script><iframe srcdoc='<iframe src="sco.html" width="1200" height="640"></iframe>' width="1240" height="680"></iframe>`;
}
