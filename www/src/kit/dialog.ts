import { ref } from "lit/directives/ref.js";
import { X } from "lucide";
import { button } from "./controls";
import { notices } from "./notices";
import { type Html, html, type Ui } from "./ui";

function open(element: Element | undefined): void {
  if (!(element instanceof HTMLDialogElement)) return;
  // It is in the document only once the render that made it has finished.
  queueMicrotask(() => element.isConnected && element.showModal());
}

/** A dialog that is moved in the document stays open, but is no longer modal. */
export function reopenDialog(root: ParentNode): void {
  const moved = root.querySelector("dialog") ?? undefined;
  moved?.removeAttribute("open");
  open(moved);
}

/** Closing it natively, rather than removing it, is what gives the focus back. */
export function closeDialog(event: Event): void {
  (event.target as Element).closest("dialog")?.close();
}

export function dialog(ui: Ui, title: string, body: Html): Html {
  const { strings, act } = ui;
  const onBackdrop = (event: Event): unknown =>
    event.target === event.currentTarget && closeDialog(event);
  return html`<dialog aria-label=${title} ${ref(open)} @close=${act(ui.closeDialog)} @click=${onBackdrop}>
    <div class="dialog">
      <header>
        <h2>${title}</h2>
        ${button(ui, { label: strings.close, text: "", icon: X, kind: "quiet", press: closeDialog })}
      </header>
      ${notices(ui)}${body}
    </div>
  </dialog>`;
}
