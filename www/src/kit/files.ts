// Getting files into the page.

import { FolderOpen } from "lucide";
import type { Strings } from "../locales";
import { icon } from "./controls";
import { isUtf8, loadDetector } from "./decode";
import type { PartError } from "./parts";
import { doWithout, troubleText } from "./trouble";
import { type Html, html, type Ui } from "./ui";

export type Take = (files: File[]) => Promise<void>;

/** Without the detector, a file in any other encoding would be misread, and so misjudged. */
async function onlyUtf8(ui: Ui, files: File[], error: PartError): Promise<File[]> {
  const kept: File[] = [];
  for (const file of files) {
    const why = (strings: Strings): string =>
      `${strings.failure.notUtf8(file.name)} ${troubleText(strings, error)}`;
    if (await isUtf8(file)) kept.push(file);
    else ui.fields.refuseFile(file.name, why);
  }
  if (kept.length === files.length) doWithout(ui, error);
  return kept;
}

async function open(ui: Ui, take: Take, files: File[]): Promise<void> {
  const failure = await loadDetector().then(
    () => undefined,
    (error: PartError) => error,
  );
  await take(failure ? await onlyUtf8(ui, files, failure) : files).finally(ui.changed);
}

export function fileButton(ui: Ui, label: string, take: Take, multiple = false): Html {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    open(ui, take, [...(input.files ?? [])]);
    // Or choosing the same file again, now corrected, would do nothing.
    input.value = "";
  };
  return html`<label class="button">
    ${icon(FolderOpen)}<span>${label}</span><input class="unseen" type="file" ?multiple=${multiple} @change=${onChange}>
  </label>`;
}

/**
 * A listener for both `dragover` and `drop`. A file that nothing takes is refused, since the
 * browser would leave the page for it. Dragged text is left to the browser.
 */
export function onDroppedFiles(ui: Ui, take: Take | undefined): object {
  const handleEvent = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // On the way down, before the editor can put a file into the middle of a program.
    event.preventDefault();
    event.stopPropagation();
    const files = [...event.dataTransfer.files];
    const name = files[0]?.name;
    if (event.type !== "drop" || name === undefined) return;
    if (take) open(ui, take, files);
    else ui.fields.refuseFile(name, ({ failure }) => failure.notTaken(name));
    ui.changed();
  };
  return { capture: true, handleEvent };
}
