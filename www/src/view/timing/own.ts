import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { readText } from "../../model/decode";
import { MOST_CHARACTERS, type Note, UNITS, type Unit } from "../../model/timing/own-times";
import { grouped, shortened } from "../../strings/numbers";
import type { Context, Html } from "../full-context";
import { select } from "../kit/controls";
import { fileButton, onDroppedFiles } from "../kit/files";

const NOTES_SHOWN = 5;

/** Where a student pastes their own program's times. */
export function ownCard(context: Context): Html {
  const { model, strings, act } = context;
  const { lab } = model;
  const { text, unit, points, notes } = lab.own;
  const words = strings.timing.own;
  const take = async ([file]: File[]): Promise<void> => {
    // Enough of a huge file to see that it is past the limit, at four bytes a character.
    const content = file ? await readText(file.slice(0, 4 * MOST_CHARACTERS + 4)) : text;
    if (content.length <= MOST_CHARACTERS) lab.readOwn(content, unit);
    else lab.own.notes = [{ line: 0, text: "", cause: "tooLong" }];
  };
  const drop = onDroppedFiles(context, take);
  const noteLine = ({ line, text, cause }: Note): Html =>
    html`<li>${cause === "tooLong" ? words.tooLong(grouped(MOST_CHARACTERS)) : words.skipped(line, shortened(text), words.causes[cause])}</li>`;
  const [first, last] = [points[0], points.at(-1)];
  const read =
    first &&
    last &&
    words.read(
      points.length,
      first.disks,
      strings.duration(first.median),
      last.disks,
      strings.duration(last.median),
    );
  return html`<div class="card padded own" @dragover=${drop} @drop=${drop}>
    <h2>${words.title}</h2>
    <label class="muted" for="own-times">${words.about}</label>
    <textarea
      id="own-times"
      rows="4"
      spellcheck="false"
      placeholder=${"20  0.31\n21  0.63\n22  1.24"}
      .value=${live(text)}
      @input=${act((event) => lab.readOwn((event.target as HTMLTextAreaElement).value, unit))}
    ></textarea>
    <div class="row">
      ${select(context, {
        label: words.unit,
        options: Object.keys(UNITS) as Unit[],
        value: unit,
        name: String,
        choose: (chosen) => lab.readOwn(text, chosen),
      })}
      ${fileButton(context, strings.openFile, take)}
    </div>
    <div role="status">
      ${read ? html`<p>${read}</p>` : nothing}
      <ul class="problems">
        ${notes.slice(0, NOTES_SHOWN).map(noteLine)}
        ${notes.length > NOTES_SHOWN ? html`<li>${strings.andMore(notes.length - NOTES_SHOWN)}</li>` : nothing}
      </ul>
    </div>
  </div>`;
}
