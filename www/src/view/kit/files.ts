import { html } from "lit/html.js";
import { FolderOpen } from "lucide";
import type { Context, Html } from "../context";
import { icon } from "./controls";

type Take = (files: File[]) => Promise<void>;

export function fileButton({ model }: Context, label: string, take: Take, multiple = false): Html {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    take([...(input.files ?? [])]).finally(model.changed);
    // Or choosing the same file again, now corrected, would do nothing.
    input.value = "";
  };
  return html`<label class="button">
    ${icon(FolderOpen)}<span>${label}</span><input class="unseen" type="file" ?multiple=${multiple} @change=${onChange}>
  </label>`;
}

/** A listener for both `dragover` and `drop`. Dragged text is left to the browser. */
export function onDroppedFiles({ model }: Context, take: Take): (event: DragEvent) => void {
  return (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") take([...event.dataTransfer.files]).finally(model.changed);
  };
}
