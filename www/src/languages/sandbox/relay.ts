// The sandboxed frame's only script. A worker that starts here gets the frame's origin and policy.

addEventListener("message", ({ data, source, ports: [status, jobs] }: MessageEvent<string>) => {
  if (source !== parent || !status || !jobs) return;
  const refuse = (): void => status.postMessage("the page does not allow a worker");
  status.postMessage(null);
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onerror = (event) => {
      event.preventDefault();
      // A worker that may not load has no message. One that ran and threw has.
      if (event.message) status.postMessage({ died: event.message });
      else refuse();
    };
    worker.postMessage(null, [jobs]);
    status.onmessage = () => worker.terminate();
  } catch {
    refuse();
  }
});
