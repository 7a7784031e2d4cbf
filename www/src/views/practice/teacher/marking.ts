// The card into which a class's files go.

import { live } from "lit/directives/live.js";
import { Eraser } from "lucide";
import { button, linkButton, notice, outcome, segments, undoing } from "../../../kit/controls";
import { fileButton } from "../../../kit/files";
import { troubleText } from "../../../kit/trouble";
import { onText } from "../../../kit/typing";
import { type Html, html, nothing } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import { runTrouble } from "../own-quiz";
import { ZIP_LIMITS } from "../state/marking/inbox";
import { PAGES } from "../state/marking/marking";
import { isRoutine, type Refused } from "../state/marking/pile";
import type { Practice } from "../state/practice";
import { gradebookPage } from "./gradebook";
import { marksPage } from "./marks";
import { summaryPage } from "./summary";

const PAGE_OF = { marks: marksPage, summary: summaryPage, gradebook: gradebookPage };

/** For results that were handed in as text. */
function pasteField({ state: { marking }, strings, act }: Context<Practice>): Html {
  const words = strings.marking;
  const replace = (text: string): void => marking.paste(text, words.pasted);
  return html`<textarea
      rows="1"
      wrap="off"
      spellcheck="false"
      aria-label=${words.paste}
      placeholder=${words.paste}
      .value=${live(marking.pasted)}
      @input=${act(onText({ edit: (text) => marking.type(text), replace }))}
      @change=${act(() => replace(marking.pasted))}
    ></textarea>`;
}

/** Those that need a look are in sight, and the rest are a press away. */
function refusals({ strings }: Context, refused: Refused[]): Html {
  const words = strings.marking;
  const limits = { files: strings.grouped(ZIP_LIMITS.files), megabytes: ZIP_LIMITS.megabytes };
  const list = (some: Refused[], kind: string): Html =>
    html`<ul class="refusals scrolls ${kind}" tabindex="0">${some.map(
      ({ file, why, instead }) => html`<li>${file}: ${words.refused(limits)[why]}${instead}</li>`,
    )}</ul>`;
  const [serious, routine] = [
    refused.filter((each) => !isRoutine(each)),
    refused.filter(isRoutine),
  ];
  const folded = html`<details><summary class="muted">${words.routine(routine.length)}</summary>${list(routine, "muted")}</details>`;
  const isFew = routine.length <= 2;
  return html`${serious.length > 0 ? list(serious, "problems") : nothing}${routine.length === 0 ? nothing : isFew ? list(routine, "muted") : folded}`;
}

function progress(context: Context<Practice>): unknown {
  const { marking } = context.state;
  const words = context.strings.marking;
  const { done, all } = marking.progress;
  if (marking.reading !== undefined)
    return html`<label class="marking-progress">${words.reading(marking.reading)}<progress></progress></label>`;
  if (done === all) return nothing;
  return html`<label class="marking-progress">${words.running(done, all)}<progress max=${all} value=${done}></progress></label>
    ${runTrouble(context, marking.running)}`;
}

export function markingCard(context: Context<Practice>): Html {
  const { strings } = context;
  const { marking } = context.state;
  const { isEmpty, page, trouble, undecided, isMarked } = marking;
  const { assignment, counted, refused } = marking.table;
  const words = strings.marking;
  const hasPages = assignment !== undefined || page === "gradebook";
  const pages = segments(context, {
    label: words.show,
    hideLabel: true,
    options: PAGES,
    value: page,
    name: (name) => words.pages[name],
    choose: (name) => marking.turnTo(name),
  });
  const clear = {
    label: strings.check.clear,
    icon: Eraser,
    off: isEmpty,
    press: () => marking.clear(),
  };
  const choose = linkButton(context, words.toConflicts, () => marking.turnTo("marks"));
  const count = html`<p>${assignment?.title ? html`<b>${assignment.title}</b> · ` : nothing}${(isMarked ? words.marked : words.found)(counted.length)}</p>`;
  return html`<div class="card padded marks">
    <h2>${words.mark}</h2>
    <div class="row opening">
      ${fileButton(context, words.openFiles, (files) => marking.add(files), true)}
      ${pasteField(context)}
      ${button(context, undoing(context, marking.undo) ?? clear)}
    </div>
    ${outcome(marking.pasted.trim() !== "" && words.noResult, "bad")}
    ${outcome(trouble !== undefined && troubleText(strings, trouble), "bad")}
    ${progress(context)}
    <div role="status" class="outcome">${assignment || refused.length > 0 ? count : nothing}</div>
    ${refusals(context, refused)}
    ${hasPages ? pages : nothing}
    ${page !== "marks" && undecided.length > 0 ? notice(html`${words.undecided(undecided.length)} ${choose}`, "") : nothing}
    ${hasPages ? PAGE_OF[page](context) : html`<p class="attached muted">${words.drop}</p>`}
    ${marking.isKept || isEmpty ? nothing : notice(words.notKept, "")}
  </div>`;
}
