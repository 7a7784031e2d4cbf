// Getting things out of the page: files and the clipboard.

import { Check, Copy } from "lucide";
import type { Context, Html } from "../context";
import { button } from "./controls";

/** The browser reads the file after the click returns. */
const KEEP_URL_MS = 60_000;
const COPIED_MS = 2000;

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

function selectAll(element: Element | null | undefined, text: string): void {
  if (element instanceof HTMLTextAreaElement) {
    // It may have shown only the start.
    element.value = text;
    element.focus();
    element.select();
  } else if (element) {
    getSelection()?.setBaseAndExtent(element, 0, element, element.childNodes.length);
  }
}

/**
 * Where the clipboard is denied, it selects the `.copyable` of the nearest `.copy-scope` instead.
 * `name` tells this button's outcome from another's.
 */
export function copyButton(context: Context, name: string, text: () => string, kind = ""): Html {
  const { model, strings } = context;
  const outcome = model.copied?.name === name ? model.copied.outcome : undefined;
  const press = async (event: Event): Promise<void> => {
    const source = (event.target as Element).closest(".copy-scope")?.querySelector(".copyable");
    const copied: typeof model.copied = { name, outcome: "copied" };
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      copied.outcome = "selected";
      selectAll(source, text());
    }
    model.copied = copied;
    model.changed();
    setTimeout(() => {
      if (model.copied === copied) model.copied = undefined;
      model.changed();
    }, COPIED_MS);
  };
  return button(context, {
    label: strings[outcome ?? "copy"],
    icon: outcome ? Check : Copy,
    kind,
    press,
  });
}
