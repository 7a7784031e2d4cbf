import { Directive, directive } from "lit/directive.js";
import { Check, Copy } from "lucide";
import { button } from "./controls";
import type { Html, Ui } from "./ui";

const COPIED_MS = 2000;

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

/** A directive lasts as long as its place in the document, so each button keeps its own outcome. */
class CopyButton extends Directive {
  #outcome: "copied" | "selected" | undefined;
  #timer: number | undefined;

  render(ui: Ui, text: () => string, kind = ""): Html {
    const press = async (event: Event): Promise<void> => {
      const source = (event.target as Element).closest(".copy-scope")?.querySelector(".copyable");
      try {
        await navigator.clipboard.writeText(text());
        this.#show(ui, "copied");
      } catch {
        selectAll(source, text());
        this.#show(ui, "selected");
      }
    };
    const icon = this.#outcome ? Check : Copy;
    return button(ui, { label: ui.strings[this.#outcome ?? "copy"], icon, kind, press });
  }

  #show(ui: Ui, outcome?: "copied" | "selected"): void {
    this.#outcome = outcome;
    clearTimeout(this.#timer);
    if (outcome) this.#timer = setTimeout(() => this.#show(ui), COPIED_MS);
    ui.changed();
  }
}

/** Where the clipboard is denied, it selects the `.copyable` of the nearest `.copy-scope` instead. */
export const copyButton = directive(CopyButton);
