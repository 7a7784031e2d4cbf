export default async function timing({ open, report }) {
  for (const tick of [0, 1]) {
    const page = await open("#view=timing");
    // Firefox and Safari have a 1 ms timer. The worker's source is given one here.
    await page.evaluate((tick) => {
      const coarse =
        "{const now=performance.now.bind(performance);performance.now=()=>Math.floor(now())}";
      globalThis.Blob = class extends Blob {
        constructor(parts, options) {
          super(tick ? [coarse, ...parts] : parts, options);
        }
      };
    }, tick);
    await page.locator(".plot").getByRole("button", { name: "Measure" }).click();
    await page.getByText("The cost of a move").waitFor({ timeout: 60_000 });
    for (const row of (await page.locator(".series tr").all()).slice(1)) {
      const name = (await row.locator("th").textContent()).trim().slice(1);
      const growth = Number.parseFloat(await row.locator("td").first().textContent());
      const target = name.startsWith("Recursion") ? { least: 1.9, most: 2.1 } : {};
      report(`growth per disk: ${name}${tick ? ", 1 ms timer" : ""}`, growth, "×", target);
    }
    await page.close();
  }
}
