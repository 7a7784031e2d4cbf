// The worker's side of an engine, whatever the language.

import { chance } from "../../kit/random";
import { inflate } from "../../wasm/inflate";
import type { Job } from "../run";
import type { Refusal, Request } from "./protocol";
import type { Post, Reporter } from "./reporter";
import { tidy } from "./source";

export function serve<Monitor extends Reporter, Given extends Job = Job>(
  Monitor: new (job: Given, post: Post) => Monitor,
  interpret: (wasm: WebAssembly.Module, job: Given, monitor: Monitor) => Promise<void>,
  unpack: (packed: Uint8Array<ArrayBuffer>) => BlobPart | Promise<BlobPart> = inflate,
): void {
  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    let wasm: WebAssembly.Module;

    async function compile(packed: Uint8Array<ArrayBuffer>): Promise<Refusal> {
      try {
        // A custom section with a name of its own, or the browser would reuse another worker's code.
        const section = Uint8Array.of(0, 5, 4, ...Array.from({ length: 4 }, () => chance(128)));
        wasm = await WebAssembly.compile(
          await new Blob([await unpack(packed), section]).arrayBuffer(),
        );
        return null;
      } catch (error) {
        return `the page does not allow WebAssembly: ${error}`;
      }
    }

    port.onmessage = async ({ data }: MessageEvent<Request<Given>>) => {
      if (data instanceof Uint8Array) return port.postMessage(await compile(data));
      const monitor = new Monitor(data, (progress) => port.postMessage(progress));
      try {
        await interpret(wasm, { ...data, source: tidy(data.source) }, monitor);
        monitor.end({ kind: "finished" });
      } catch (error) {
        monitor.fail(error);
      }
    };
  };
}
