import { loadPart } from "../../kit/parts";
import { doWithout } from "../../kit/trouble";
import type { Ui } from "../../kit/ui";
import type * as CodeMirror from "./part";
import type { Editor, Shown } from "./part";

export interface EditorContent extends Shown {
  ui: Ui;
  edited(text: string): void;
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
  #shown: EditorContent | undefined;
  #editor: Editor | undefined;

  set content(shown: EditorContent) {
    this.#shown = shown;
    this.#editor?.show(shown);
  }

  async connectedCallback(): Promise<void> {
    const part = await loadPart<typeof CodeMirror>("editor").catch(
      (error) => this.#shown && doWithout(this.#shown.ui, error),
    );
    if (!this.isConnected || !this.#shown || this.#editor) return;
    const edited = (text: string): void => this.#shown?.edited(text);
    this.#editor = part?.openEditor(this, this.#shown.text, edited) ?? plainEditor(this, edited);
    this.#editor.show(this.#shown);
  }

  disconnectedCallback(): void {
    this.#editor?.close();
    this.#editor = undefined;
  }
}
