// A worker inside a frame that has no origin and no network.

import relay from "text:./relay.ts";
import { attributesHtml, type MainScript, REGISTRY, RELAY } from "../../kit/built-files";
import { ENGINE_BLOCKED, ENGINE_DIED } from "../run";
import type { Refusal } from "./protocol";

/** A frame whose script is refused says nothing, so silence after it has loaded is the only sign. */
const ANSWER_MS = 3000;
const START_MS = 20_000;

export interface Sandbox {
  port: MessagePort;
  /** Resolves when the worker can take jobs. */
  ready: Promise<void>;
  /** Rejects if the worker fails, before it is ready or after. */
  died: Promise<never>;
  /** False once closed, or once the host page has taken the frame out. */
  isOpen(): boolean;
  close(): void;
}

function allowsInline(nonce: string): boolean {
  const probe = Object.assign(document.createElement("script"), { nonce });
  probe.text = "document.currentScript.id='ran'";
  document.head.append(probe);
  probe.remove();
  return probe.id === "ran";
}

/** The frame inherits the host page's policy, so its script has to pass that one too. */
function frameHtml(): string {
  const main: Partial<MainScript> = Reflect.get(globalThis, Symbol.for(REGISTRY)).script ?? {};
  // A nonce lets this one script in. An allowed address would be open to the worker as well.
  const nonce = main.nonce || "relay";
  const scripts = `script-src 'nonce-${nonce}' 'wasm-unsafe-eval'`;
  const content = `default-src 'none'; ${scripts}; worker-src blob:`;
  const policy = `<meta${attributesHtml({ "http-equiv": "Content-Security-Policy", content })}>`;
  if (allowsInline(nonce)) return `${policy}<script${attributesHtml({ nonce })}>${relay}</script>`;
  if (!main.src) throw new Error("the page does not allow inline scripts");
  return `${policy}<script${attributesHtml({ nonce, src: new URL(RELAY, main.src).href })}></script>`;
}

export function openSandbox(worker: string, wasm: Uint8Array<ArrayBuffer>): Sandbox {
  const frame = document.createElement("iframe");
  const [status, jobs] = [new MessageChannel(), new MessageChannel()];
  let timer: number | undefined;

  let die = (_: string): void => {};
  const died = new Promise<never>((_, reject) => {
    die = (message) => reject(Object.assign(new Error(message), { name: ENGINE_DIED }));
  });
  // It may happen between two jobs, when nothing is waiting.
  died.catch(() => {});

  const started = new Promise<void>((resolve, reject) => {
    const allow = (milliseconds: number, expire: () => void): void => {
      clearTimeout(timer);
      timer = setTimeout(expire, milliseconds);
    };
    frame.setAttribute("sandbox", "allow-scripts");
    frame.style.setProperty("display", "none", "important");
    frame.srcdoc = frameHtml();
    frame.onload = () => {
      frame.onload = null;
      allow(ANSWER_MS, () => reject(new Error(`the frame's script (${RELAY}) did not run`)));
      frame.contentWindow?.postMessage(worker, "*", [status.port2, jobs.port2]);
    };
    status.port1.onmessage = ({ data }: MessageEvent<Refusal | { died: string }>) => {
      if (data) return typeof data === "string" ? reject(new Error(data)) : die(data.died);
      allow(START_MS, () => die("the worker did not start"));
      jobs.port1.postMessage(wasm);
    };
    jobs.port1.onmessage = ({ data }: MessageEvent<Refusal>) =>
      data ? reject(new Error(data)) : resolve();
    allow(START_MS, () => die("the frame did not load"));
    // Beside the body, which a host's framework may own.
    document.documentElement.append(frame);
  });

  return {
    port: jobs.port1,
    ready: started
      .catch(({ message }: Error) => {
        throw Object.assign(new Error(message), { name: ENGINE_BLOCKED });
      })
      .finally(() => clearTimeout(timer)),
    died,
    isOpen: () => frame.isConnected,
    close() {
      clearTimeout(timer);
      status.port1.postMessage(null);
      status.port1.close();
      jobs.port1.close();
      frame.remove();
    },
  };
}
