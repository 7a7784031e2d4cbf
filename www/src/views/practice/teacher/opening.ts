// The way from the marks to one student's program, and back to the same place in a long list.

import { type Html, html, nothing } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import type { Handed } from "../state/marking/pile";
import type { Practice } from "../state/practice";

const keyOf = ({ number }: Handed, index: number): string => `${number}-${index}`;

export function programLink(
  { state: { marking }, act }: Context<Practice>,
  result: Handed,
  index: number,
  { text, label, kind = "" }: { text: unknown; label?: string; kind?: string },
): Html {
  return html`<button type="button" class="link ${kind}" data-opens=${keyOf(result, index)}
    aria-label=${label ?? nothing} title=${label ?? nothing}
    @click=${act(() => marking.open(result, index))}>${text}</button>`;
}

/** Once the list has been drawn again. */
export function focusProgramLink({ target }: Event, result: Handed, index: number): void {
  const app = (target as Element).closest(".app");
  requestAnimationFrame(() =>
    app?.querySelector<HTMLElement>(`[data-opens="${keyOf(result, index)}"]`)?.focus(),
  );
}
