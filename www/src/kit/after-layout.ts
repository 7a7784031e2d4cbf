/**
 * Makes a function that runs `task` after the next layout and before its paint. Measuring or
 * scrolling any sooner would force a layout of its own.
 */
export function afterLayout(element: Element, task: () => void): () => void {
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    task();
  });
  return () => observer.observe(element);
}
