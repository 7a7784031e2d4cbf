import { churn, leftBehind } from "./support/churn.js";
import { expect, test } from "./support/test.js";

test("removed in the middle of any view's work, an element leaves nothing behind", async ({
  page,
  host,
}) => {
  await host('<script src="hanoi.js"></script>');
  await page.evaluate(churn, 20);
  await expect.poll(() => leftBehind(page)).toEqual({ elements: 0, iframes: 0, workers: 0 });
});
