/** Tells a parent frame how tall the page would like to be, as Canvas LMS and its kin listen for. */
export function heightReporter(host: HTMLElement): () => void {
  let reported = 0;
  return () => {
    const app = host.shadowRoot?.querySelector<HTMLElement>(".app");
    if (!app || parent === window || app.closest(".presenting")) return;
    const { scrollTop } = app;
    app.classList.add("natural");
    const height = Math.ceil(app.getBoundingClientRect().height);
    app.classList.remove("natural");
    app.scrollTop = scrollTop;
    if (height > 0 && height !== reported)
      parent.postMessage({ subject: "lti.frameResize", height }, "*");
    reported = height;
  };
}
