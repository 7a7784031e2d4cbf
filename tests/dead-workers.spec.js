// A worker may throw, or be killed without a word. Neither is the fault of the page's policy.

import { moves, pairs } from "./support/oracle.js";
import { expect, file, press, stopTime, test } from "./support/test.js";

const DIED = "The work in the background stopped without an answer. Try again.";
const DEATHS = {
  throws: 'addEventListener("message", () => { throw new Error("out of memory") })',
  "is killed":
    "addEventListener('message', (event) => event.stopImmediatePropagation() ?? close())",
};

/** The page's first worker runs this in place of its own script. */
function doom(page, death) {
  return page.addInitScript((death) => {
    globalThis.Worker = new Proxy(Worker, {
      construct(Real) {
        globalThis.Worker = Real;
        return new Real(URL.createObjectURL(new Blob([death], { type: "text/javascript" })));
      },
    });
  }, death);
}

/** An init script can reach a sandboxed frame too late, so the page hands it this as its worker. */
function doomSandbox(page, death) {
  return page.addInitScript((death) => {
    const { get } = Object.getOwnPropertyDescriptor(HTMLIFrameElement.prototype, "contentWindow");
    Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", {
      get() {
        return { postMessage: (_, ...rest) => get.call(this).postMessage(death, ...rest) };
      },
    });
    // The page sends the wasm once the frame has answered.
    MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
      apply(post, port, given) {
        globalThis.hasAnswered ||= given[0] instanceof Uint8Array;
        return Reflect.apply(post, port, given);
      },
    });
  }, death);
}

for (const [how, death] of Object.entries(DEATHS)) {
  async function expectDeath(page, scope) {
    await expect(async () => {
      await page.clock.runFor(5000);
      await expect(scope).toContainText(DIED, { timeout: 100 });
    }).toPass();
    await expect(scope).not.toContainText(/policy|Checking…/i);
    await page.clock.resume();
  }

  test(`Check says when its worker ${how}, and can try again`, async ({ page, open }) => {
    await doom(page, death);
    await stopTime(page);
    await open("view=check");
    await page.locator("[type=file]").setInputFiles(file("a.txt", pairs(moves(15))));
    await expectDeath(page, page.locator(".results"));
    await press(page, "Try again");
    await expect(page.locator(".verdict")).toContainText("32,767 moves");
  });

  test(`Timing says when its worker ${how}`, async ({ page, open }) => {
    await doom(page, death);
    await stopTime(page);
    await open("view=timing");
    await expectDeath(page, page.locator(".plot"));
  });

  test(`Code says when its worker ${how}`, async ({ page, open }) => {
    await doomSandbox(page, death);
    await stopTime(page);
    await open("view=code");
    await press(page, "Run");
    // If time leapt sooner, the silent frame would be taken for a blocked one.
    await expect.poll(() => page.evaluate(() => globalThis.hasAnswered)).toBe(true);
    await expectDeath(page, page.locator(".results"));
  });
}
