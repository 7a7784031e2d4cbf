import type { Language } from "../../model/code/starters";
import { loadExtra } from "../../scripts/extras";

export interface Shown {
  text: string;
  language: Language;
  label: string;
  /** Lines, or 0 for none. */
  marks: { waiting: number; running: number; failing: number };
  edited(text: string): void;
}

export interface Editor {
  show(shown: Shown): void;
  close(): void;
}

function plainEditor(parent: HTMLElement, edited: (text: string) => void): Editor {
  const field = Object.assign(document.createElement("textarea"), {
    spellcheck: false,
    wrap: "off",
  });
  field.oninput = () => edited(field.value);
  parent.append(field);
  return {
    show({ text, label }) {
      field.ariaLabel = label;
      if (field.value !== text) field.value = text;
    },
    close: () => field.remove(),
  };
}

/** <hanoi-editor>: CodeMirror, or a plain text field if its script cannot be had. */
export class EditorElement extends HTMLElement {
  #shown: Shown | undefined;
  #editor: Editor | undefined;

  set content(shown: Shown) {
    this.#shown = shown;
    this.#editor?.show(shown);
  }

  async connectedCallback(): Promise<void> {
    const extra = await loadExtra("editor").catch(() => undefined);
    if (!this.isConnected || !this.#shown || this.#editor) return;
    const edited = (text: string): void => this.#shown?.edited(text);
    this.#editor = extra ? extra.openEditor(this, this.#shown, edited) : plainEditor(this, edited);
    this.#editor.show(this.#shown);
  }

  disconnectedCallback(): void {
    this.#editor?.close();
    this.#editor = undefined;
  }
}
