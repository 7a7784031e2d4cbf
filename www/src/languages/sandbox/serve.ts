// The worker's side of an engine, whatever the language.

import { chance } from "../../kit/random";
import { inflate } from "../../wasm/inflate";
import type { Job } from "../run";
import { Monitor } from "./monitor";
import type { Refusal, Request } from "./protocol";
import { BadSyntax, EngineFault, tidy } from "./source";

type Interpret = (wasm: WebAssembly.Module, job: Job, monitor: Monitor) => Promise<void>;

export function serve(interpret: Interpret): void {
  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    let wasm: WebAssembly.Module;

    async function compile(packed: Uint8Array<ArrayBuffer>): Promise<Refusal> {
      try {
        // A custom section with a name of its own, or the browser would reuse another worker's code.
        const section = Uint8Array.of(0, 5, 4, ...Array.from({ length: 4 }, () => chance(128)));
        wasm = await WebAssembly.compile(
          await new Blob([await inflate(packed), section]).arrayBuffer(),
        );
        return null;
      } catch (error) {
        return `the page does not allow WebAssembly: ${error}`;
      }
    }

    port.onmessage = async ({ data }: MessageEvent<Request>) => {
      if (data instanceof Uint8Array) return port.postMessage(await compile(data));
      const monitor = new Monitor(data, (progress) => port.postMessage(progress));
      try {
        await interpret(wasm, { ...data, source: tidy(data.source) }, monitor);
        monitor.end({ kind: "finished" });
      } catch (error) {
        // The page hears of it as of any worker that fails.
        if (error instanceof EngineFault) reportError(error);
        else if (error instanceof BadSyntax) {
          monitor.end({ kind: "syntax", message: error.message, line: error.line });
        } else monitor.crash(String(error));
      }
    };
  };
}
