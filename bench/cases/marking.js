import { handedIn, solverFor, zip } from "../../tests/support/classroom.js";
import { defineStartEngine } from "../../tests/support/engines.js";
import { file } from "../../tests/support/test.js";
import { median } from "../race.js";

const HOMEWORK = { homework: "Week 3", tasks: "play-4,predict-3,fix-4,write-4" };

/** The same programs on the same sizes, with nothing else done. */
async function runsAlone(sources) {
  const engine = startEngine("python");
  const start = performance.now();
  for (const source of sources)
    for (const disks of [1, 2, 3, 4])
      await engine.run({ source, disks, traced: false }, new AbortController().signal);
  engine.stop();
  return performance.now() - start;
}

export default async function marking({ open, report }) {
  const [entries, sources] = [[], []];
  for (let id = 1; id <= 120; id++) {
    const result = await handedIn(HOMEWORK, String(id), "김민수", ([game, , ...programs]) => {
      while (game.advance());
      for (const coding of programs) {
        sources.push(`${solverFor(coding.task.variant)}# ${id}`);
        coding.edit(sources.at(-1));
      }
    });
    entries.push([`김민수_${id}/결과.json`, result]);
  }
  const [times, ratios] = [[], []];
  for (let round = 0; round < 3; round++) {
    const page = await open("#view=practice&activity=homework");
    const start = performance.now();
    await page.locator("[type=file]").setInputFiles(file("class.zip", zip(entries)));
    await page.getByText("120 students marked").waitFor({ timeout: 120_000 });
    times.push(performance.now() - start);
    await page.evaluate(defineStartEngine);
    ratios.push(times.at(-1) / (await page.evaluate(runsAlone, sources)));
    await page.close();
  }
  report(
    "120 students with two Python programs each, from a ZIP to marks",
    median(times) / 1000,
    "s",
  );
  report("  against their 960 runs alone", median(ratios), "×");
}
