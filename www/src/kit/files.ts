// Getting files into the page, and out of it.

import { FolderOpen } from "lucide";
import { icon } from "./controls";
import { optionalPart } from "./parts";
import { type Html, html, type Ui } from "./ui";

/** The browser reads a saved file after the click returns. */
const KEEP_URL_MS = 60_000;

type Take = (files: File[]) => Promise<void>;

async function open({ fields, changed }: Ui, take: Take, files: File[]): Promise<void> {
  // Asked for here, where a detector from another build can be named.
  await optionalPart("encodings", fields);
  await take(files).finally(changed);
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
