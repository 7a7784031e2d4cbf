// The options of a question.

import { type Html, html, nothing, type Ui } from "./ui";

/** None until the question is answered. */
export type Mark = "right" | "wrong" | "" | undefined;

interface Option {
  place: number;
  says: unknown;
  mark: Mark;
  isChosen: boolean;
  /** Where the first answer stands, typing the number that one means must not choose another. */
  isKeyless?: boolean;
  press(): void;
}

export function answerButton(
  { strings, act }: Ui,
  { place, says, mark, isChosen, isKeyless, press }: Option,
): Html {
  const sign =
    mark &&
    html`<i role="img" aria-label=${strings.practice[mark]}>${mark === "right" ? "✓" : "✗"}</i>`;
  return html`<button type="button" class="button ${mark ?? ""}" data-key=${isKeyless ? nothing : place + 1}
    aria-disabled=${mark !== undefined} aria-pressed=${isChosen} @click=${act(press)}
  ><small aria-hidden="true" data-number=${(!isKeyless && "①②③④"[place]) || ""}></small>${says}${sign || nothing}</button>`;
}

/** The pressed button is about to go. Not to an option, which a second Enter would choose. */
export function focusQuestion(event: Event): void {
  (event.target as Element).closest<HTMLElement>(".question")?.focus();
}
