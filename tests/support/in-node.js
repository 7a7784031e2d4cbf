// The Code view's work without a browser: the real interpreters and checker, in this thread.

import { bundle } from "../../scripts/esbuild.js";

/** In place of the frame and its worker. */
const SANDBOX = `export function openSandbox(worker, wasm) {
  const { port1: port, port2 } = new MessageChannel();
  const self = {};
  new Function("self", worker)(self);
  self.onmessage({ ports: [port2] });
  const ready = new Promise((resolve) => { port.onmessage = resolve; });
  port.postMessage(wasm);
  let isOpen = true;
  return { port, ready, isOpen: () => isOpen, close() { isOpen = false; port.close(); } };
}`;

/** In place of the worker that checks long outputs. */
const CHECKER = `import { checkText } from "#bindings";
export class WorkerBlocked extends Error {}
export const openWorker = async () => async ({ output, options }) =>
  checkText(new Uint8Array(await output.arrayBuffer()), options);`;

const ENTRY = `export { start as python } from "./extras/python";
export { start as javascript } from "./extras/javascript";
export { adviceOn } from "./model/code/advice";
export { attempt } from "./model/code/attempt";
export { tracedTimeline } from "./model/code/trace";
export { runTrials } from "./model/code/trials";
export { INITIAL } from "./model/settings";
export { stringsFor } from "./strings";
export { fullStrings } from "./strings/full";
export { runReport } from "./strings/run-report";
export { layOutTree } from "./view/watch/tree-layout";
export { ready } from "./wasm/load";`;

const standIns = {
  name: "stand-ins",
  setup(build) {
    build.onLoad({ filter: /sandbox.frame\.ts$/ }, () => ({ contents: SANDBOX }));
    build.onLoad({ filter: /worker.open\.ts$/ }, () => ({ contents: CHECKER }));
  },
};

async function load() {
  const stdin = { contents: ENTRY, resolveDir: "www/src" };
  const code = await bundle({ stdin, globalName: "parts", plugins: [standIns] });
  // Not imported, because Playwright would spend seconds compiling it again. The loader of the
  // extra scripts looks in the document for its own tag.
  const parts = new Function("document", `${code}; return parts`)({});
  await parts.ready;
  return parts;
}

let loaded;

export function product() {
  loaded ??= load();
  return loaded;
}

const languageOf = (source) => (/\bdef |\bprint\b|\bpass\b/.test(source) ? "python" : "javascript");

async function onBench(source, wanted, work) {
  const parts = await product();
  const engine = parts[languageOf(source)]();
  const settings = { ...parts.INITIAL, ...wanted };
  try {
    return await work(parts, { engine, settings, signal: new AbortController().signal });
  } finally {
    engine.stop();
  }
}

/** What Run reports, with the timeline that it shows. */
export function run(source, wanted) {
  return onBench(source, wanted, async (parts, bench) => {
    const { settings } = bench;
    const made = await parts.attempt(bench, { source, disks: settings.disks });
    const advice = await parts.adviceOn(bench, made, languageOf(source));
    const strings = parts.fullStrings(parts.stringsFor("en"));
    const report = parts.runReport({ ...made, ...advice }, settings, strings);
    return { ...report, timeline: parts.tracedTimeline(made, settings) };
  });
}

/** The verdicts that "Test it" gives, by size. */
export function tested(source) {
  return onBench(source, {}, async ({ runTrials }, bench) => {
    const verdicts = [];
    const isTested = await runTrials(bench, source, ({ verdict }) => verdicts.push(verdict));
    return isTested ? verdicts : [];
  });
}
