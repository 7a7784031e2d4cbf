/**
 * Runs in the page: every box that scrolls or is cropped, and whatever sticks out of the element. A
 * long list that follows the run, and a field, may scroll unless `lists` is set.
 */
function faultsOf(tower, lists) {
  const outer = tower.getBoundingClientRect();
  const isShown = (part) =>
    part.checkVisibility() && !part.closest(".unseen, .terse span, details:not([open]) > div");
  const faults = [...tower.shadowRoot.querySelectorAll(".app, .app *")]
    .filter(isShown)
    .filter((part) => {
      if (!lists && part.closest("hanoi-rows, hanoi-editor, textarea")) return false;
      // What a row of the stack says after its call gives way to the call.
      if (part.matches(".frame-row, .frame-row > span, .depth, input, select")) return false;
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const beyond = Math.max(
        outer.left - left,
        right - outer.right,
        outer.top - top,
        bottom - outer.bottom,
      );
      const hides = getComputedStyle(part).overflow !== "visible" && part.clientWidth > 0;
      const hidden = Math.max(
        part.scrollWidth - part.clientWidth,
        part.scrollHeight - part.clientHeight,
      );
      return (right > left && beyond > 1) || (hides && hidden > 1);
    });
  return faults.slice(0, 4).map((part) => part.cloneNode().outerHTML.slice(0, 100));
}

export const cutOff = (tower, { lists = false } = {}) => tower.evaluate(faultsOf, lists);

export const fontSize = (part) =>
  part.first().evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
