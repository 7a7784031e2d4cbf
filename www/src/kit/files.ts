// Getting files into the page, and out of it.

import { FolderOpen } from "lucide";
import type { Strings } from "../locales";
import { icon } from "./controls";
import { isUtf8, loadDetector } from "./decode";
import type { PartError } from "./parts";
import { doWithout, troubleText } from "./trouble";
import { type Html, html, type Ui } from "./ui";

/** The browser reads a saved file after the click returns. */
const KEEP_URL_MS = 60_000;

type Take = (files: File[]) => Promise<void>;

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

/** A listener for both `dragover` and `drop`. Dragged text is left to the browser. */
export function onDroppedFiles(ui: Ui, take: Take): (event: DragEvent) => void {
  return (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(ui, take, [...event.dataTransfer.files]);
  };
}

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
