// The element's state without a browser, with the real interpreters and checker in this thread.

import { readFileSync } from "node:fs";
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
  return { port, ready, died: new Promise(() => {}), isOpen: () => isOpen, close() { isOpen = false; port.close(); } };
}`;

/** In place of the worker that checks long outputs. */
const CHECKER = `import { checkText } from "#bindings";
export class WorkerBlocked extends Error {}
export class WorkerDied extends Error {}
export const openWorker = async () => async ({ output, options }) =>
  checkText(new Uint8Array(await output.arrayBuffer()), options);`;

/** In place of the scripts that load on use. An engine is kept, since it is slow to start. */
const PARTS = `import * as python from "../languages/python/part";
import * as javascript from "../languages/javascript/part";
import * as compiler from "../languages/compiler/part";
import * as encodings from "./encodings/part";
import * as zip from "./zip/part";
export class PartError extends Error {}
const engines = {};
export async function loadPart(name) {
  if (name === "zip" || name === "encodings") return { zip, encodings }[name];
  const part = { python, javascript, compiler }[name];
  const start = (language) => ({ run: (engines[language] ??= part.start(language)).run, stop() {} });
  return { ...part, start };
}
export const ownScripts = undefined;`;

const ENTRY = `export { ElementModel } from "./app/model";
export { ATTRIBUTES } from "./app/settings";
export { VIEWS } from "./app/views";
export { LOCALES } from "./locales";
export { TOWER_SETTINGS } from "./tower/settings";
export { loadPart } from "./kit/parts";
export { csv } from "./kit/csv";
export { Player } from "./trace/player";
export { Recording, stepsOf } from "./trace/recording";
export { LANGUAGES, languageOf } from "./languages";
export { examples } from "./languages/compiler/part";
export { seededWith } from "./kit/random";
export { questionsOn } from "./trace/predict";
export { eventsOf } from "./tower/run/events";
export { Measurement } from "./views/code/growth/measure";
export { sizesOf } from "./views/code/growth/sizes";
export { codeOnly } from "./tower/run/repair";
export { stackLimitIn } from "./languages/python/micropython";
export { recordedSource } from "./trace/source";
export { layOutTree } from "./trace/tree-layout";
export { OwnTimes } from "./views/timing/own-times";
export { MISTAKES, starterFor } from "./views/practice/state/coding/starter";
export { textOf } from "./views/practice/state/result-file";
export { summaryOf } from "./views/practice/state/marking/summary";
export { ready } from "./wasm/load";`;

const standIns = {
  name: "stand-ins",
  setup(build) {
    build.onLoad({ filter: /sandbox.frame\.ts$/ }, () => ({ contents: SANDBOX }));
    // In one thread nothing is heard until a run ends, so the watchdog would take a slow run for stuck.
    build.onLoad({ filter: /sandbox.engine\.ts$/ }, ({ path }) => ({
      contents: `const setTimeout = () => {};\n${readFileSync(path, "utf8")}`,
      loader: "ts",
    }));
    build.onLoad({ filter: /worker.open\.ts$/ }, () => ({ contents: CHECKER }));
    build.onLoad({ filter: /kit.parts\.ts$/ }, () => ({ contents: PARTS }));
  },
};

async function load() {
  const stdin = { contents: ENTRY, resolveDir: "www/src" };
  const code = await bundle({ stdin, globalName: "parts", plugins: [standIns] });
  // Not imported, because Playwright would spend seconds compiling it again. lit-html needs this
  // much of a document to be loaded, though nothing is drawn.
  const parts = new Function("document", `${code}; return parts`)({ createTreeWalker() {} });
  await parts.ready;
  return parts;
}

let loaded;

export function product() {
  loaded ??= load();
  return loaded;
}

/** The model of an element with these attributes. `results` gathers what it tells its host. */
export async function modelWith(attributes = {}, { store, platforms = [] } = {}) {
  const { ElementModel } = await product();
  const results = [];
  const model = new ElementModel(
    () => {},
    (result) => results.push(result),
    store,
    () => platforms,
  );
  model.apply({ lang: "en", ...attributes });
  return Object.assign(model, { results });
}

const languageOf = (source) => (/\bdef |\bprint\b|\bpass\b/.test(source) ? "python" : "javascript");

/** What an engine hands back for one job. */
export async function ran(language, job) {
  const { loadPart, LANGUAGES } = await product();
  const engine = (await loadPart(LANGUAGES[language].runner.part)).start(language);
  return engine.run(job, new AbortController().signal);
}

/** A Hanoi solution's run, with its tape as a list of events. */
export async function withEvents({ tape, seconds: _, ...run }) {
  const events = (await product()).eventsOf({ tape });
  return { ...run, events: events.map(({ at: _, ...event }) => event) };
}

export const runJob = async (language, source, disks = 3, traced = true) =>
  withEvents(await ran(language, { source, disks, traced }));

/** What Run reports, with the trace that it shows. */
export async function run(source, settings = {}, language = languageOf(source)) {
  const model = await modelWith();
  model.set(settings);
  const report = await model.stateOf("code").runGiven(language, source);
  return { ...report, trace: model.current.trace };
}

/** The verdicts that "Test it" gives, by size. */
export async function tested(source, language = languageOf(source)) {
  const code = (await modelWith({ code: language, source })).stateOf("code");
  await code.test();
  return code.isTested ? code.trials.map(({ verdict }) => verdict) : [];
}
