// Elements that come and go, for the test and the benchmark of what they leave behind.

/** Runs in the page before hanoi.js, and keeps the wasm's memory in reach. */
export function exposeWasmMemory() {
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      globalThis.wasmMemory = instance.exports.memory;
      return instance;
    },
  });
}

/** Runs in the page. Each element is removed in the middle of its view's work. */
export async function churn(count) {
  const frame = () => new Promise(requestAnimationFrame);
  const found = async (root, selector) => {
    while (!root.querySelector(selector)) await frame();
    return root.querySelector(selector);
  };
  const click = (selector) => async (root) => (await found(root, selector)).click();
  const run = async (root) => {
    await found(root, ".cm-editor");
    await click(".own-code .primary")(root);
    await found(document, "iframe");
  };
  const check = async (root) => {
    const field = await found(root, ".output textarea");
    field.value = "1 3\n3 1\n".repeat(20_000);
    field.dispatchEvent(new Event("input"));
  };
  const uses = [
    ['disks="20" speed="60" panels="board,code,stack,tree,moves,binary"', click(".play")],
    // It opens at whichever task the earlier rounds have left.
    ['view="learn" lesson="5"', click(".task button")],
    ['view="practice" panels="graph"', click(".pegs button")],
    ['view="check"', check],
    ['view="code" source="while True: pass"', run],
    ['view="timing"', click(".topics button")],
    ['view="start"', click(".pegs button")],
    ['figure panels="board,code,stack"', click(".play")],
    ['view="code" code="javascript" source="for (;;);"', run],
    ['view="practice" activity="predict"', click(".choices button")],
    ['pegs="4" disks="9" autoplay', click(".tools .terse")],
    ['view="learn" lesson="base"', click(".choices button")],
  ];
  globalThis.removed ??= [];
  for (let index = 0; index < count; index++) {
    const [attributes, use] = uses[index % uses.length];
    document.body.insertAdjacentHTML("afterbegin", `<hanoi-tower ${attributes}></hanoi-tower>`);
    const tower = document.body.firstElementChild;
    await tower.ready;
    await use(tower.shadowRoot);
    // In each round the work gets a little further.
    for (let frames = Math.floor(index / uses.length) % 8; frames >= 0; frames--) await frame();
    tower.remove();
    removed.push(new WeakRef(tower));
  }
}

/**
 * After a garbage collection. The last ten elements are not counted, because lit-html keeps the
 * latest dialog and CodeMirror the latest editor.
 */
export async function leftBehind(page) {
  await page.requestGC();
  const inPage = await page.evaluate(() => ({
    elements: removed.slice(0, -10).filter((tower) => tower.deref()).length,
    iframes: document.querySelectorAll("iframe").length,
  }));
  return { ...inPage, workers: page.workers().length };
}
