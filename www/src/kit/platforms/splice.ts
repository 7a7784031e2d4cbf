// SPLICE, as Runestone and OpenDSA speak it to a frame. Most parents do not, and never answer.

import { parsed } from "../storage";
import type { Platform } from "./platform";

/** Scores wait so long for the answer. A later one is still heard for a while. */
const [WAIT_MS, LISTEN_MS] = [1000, 60_000];

export const splice: Platform = {
  open: (resume) =>
    new Promise((resolve) => {
      const id = `hanoi-${Math.random()}`;
      const hear = ({ source, data }: MessageEvent): void => {
        if (source !== parent || data?.subject !== "SPLICE.getState.response") return;
        if (data.message_id !== id) return;
        removeEventListener("message", hear);
        // A host may hand it back as its database holds it.
        resume(typeof data.state === "string" ? parsed(data.state) : Object(data.state));
        resolve();
      };
      addEventListener("message", hear, { signal: AbortSignal.timeout(LISTEN_MS) });
      setTimeout(resolve, WAIT_MS);
      parent.postMessage({ subject: "SPLICE.getState", message_id: id }, "*");
    }),

  async prepare({ score, works: [state] }) {
    const send = (): void =>
      parent.postMessage({ subject: "SPLICE.reportScoreAndState", score, state }, "*");
    return { taken: 0, send };
  },
};
