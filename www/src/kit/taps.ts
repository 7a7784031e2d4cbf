/** The most that parts the two halves of a double tap. */
const [DOUBLE_MS, DOUBLE_PIXELS] = [500, 30];

let first: { control: Element; x: number; y: number; time: number } | undefined;

const nameOf = (control: Element | null): unknown =>
  control?.getAttribute("aria-label") ?? control?.textContent;

/**
 * A click listener. The first half of a double tap may bring another control under the finger,
 * such as an answer to the next question, and the second half is not meant for that.
 */
export const swallowSecondTap = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    const { clientX: x, clientY: y, timeStamp: time, detail } = event;
    const target = event.target as Element;
    // Keys and scripts click with no detail.
    if (detail === 0) return;
    const control = target.closest("button");
    const root = target.getRootNode() as ShadowRoot;
    if (
      first &&
      time - first.time < DOUBLE_MS &&
      Math.hypot(x - first.x, y - first.y) < DOUBLE_PIXELS &&
      nameOf(control) !== nameOf(first.control) &&
      !first.control.contains(root.elementFromPoint(first.x, first.y))
    ) {
      first.time = time;
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = control ? { control, x, y, time } : undefined;
    }
  },
};
