// CodeMirror, for the Code view.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Runnable } from "..";

export interface Shown {
  text: string;
  language: Runnable;
  label: string;
  /** Lines, or 0 for none. */
  marks: { waiting: number; running: number; failing: number; noted: number };
}

export interface Editor {
  show(shown: Shown): void;
  close(): void;
}

const COLORS = HighlightStyle.define([
  { tag: tags.keyword, fontWeight: "700" },
  { tag: [tags.string, tags.number], color: "var(--good)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-content:focus": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)" },
  // A line that is too long goes on further in, by a whole number of tab stops.
  ".cm-line": { paddingLeft: "calc(6px + 8ch)", textIndent: "-8ch", wordBreak: "keep-all" },
  ".cm-gutters": { border: "0", background: "var(--surface)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.6em", paddingRight: "0.4em" },
  ".noted": { background: "var(--doubtful-tint)", boxShadow: "inset 0.22em 0 var(--doubtful)" },
  ".waiting": { background: "var(--wash)" },
  ".running": { background: "var(--tint)", boxShadow: "inset 0.22em 0 var(--accent)" },
  ".failing": { background: "var(--bad-tint)", boxShadow: "inset 0.22em 0 var(--bad)" },
});

/** Marks a change that the student did not type. */
const given = Annotation.define<boolean>();

async function settingsFor({ language, label }: Shown): Promise<Extension> {
  // The bundler takes in every file that fits this pattern, so nothing is fetched.
  const { grammar }: { grammar: Extension } = await import(`../${language}/grammar.ts`);
  return [grammar, EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" })];
}

function marking({ marks }: Shown): Extension {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    const present = Object.entries(marks).filter(([, line]) => line >= 1 && line <= doc.lines);
    return Decoration.set(
      present.map(([name, line]) => Decoration.line({ class: name }).range(doc.line(line).from)),
      true,
    );
  });
}

/** Only the editor scrolls. CodeMirror's own way would move the host page too. */
function reveal(view: EditorView, position: number): void {
  const { top, bottom } = view.lineBlockAt(position);
  const { scrollTop, clientHeight } = view.scrollDOM;
  const row = view.defaultLineHeight;
  view.scrollDOM.scrollTop = Math.min(
    top - row,
    Math.max(bottom + 2 * row - clientHeight, scrollTop),
  );
}

export function openEditor(
  parent: HTMLElement,
  text: string,
  edited: (text: string) => void,
): Editor {
  const [settings, marks, undoing] = [new Compartment(), new Compartment(), new Compartment()];
  let last: Shown | undefined;
  /** The next scroll is to a marked line, and not to the cursor. */
  let isFollowing = false;
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      [
        lineNumbers(),
        EditorView.lineWrapping,
        undoing.of(history()),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(COLORS),
        THEME,
      ],
      // Tab is left to move the focus, and Ctrl+Enter to run the program.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
      [settings.of([]), marks.of([])],
      // It is called once the lines there are measured. Until then, a wrapped one's height is a guess.
      EditorView.scrollHandler.of((view, { head }) => {
        if (!isFollowing) return false;
        isFollowing = false;
        reveal(view, head);
        return true;
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(given)))
          edited(state.doc.toString());
      }),
    ],
  });
  return {
    show(next) {
      const { doc } = view.state;
      const isSame = view.state.toText(next.text).eq(doc);
      const changes = isSame ? [] : { from: 0, to: doc.length, insert: next.text };
      const isOther = !isSame || next.language !== last?.language;
      if (next.language !== last?.language || next.label !== last.label)
        settingsFor(next).then((made) => view.dispatch({ effects: settings.reconfigure(made) }));
      // Undo belongs to one program. Taking the history out and putting it back empties it.
      const effects = [
        marks.reconfigure(marking(next)),
        ...(isOther ? [undoing.reconfigure([])] : []),
      ];
      view.dispatch({ changes, effects, annotations: given.of(true) });
      if (isOther) view.dispatch({ effects: undoing.reconfigure(history()) });
      const [line, before] = [next, last ?? next].map(
        ({ marks }) => marks.running || marks.failing,
      );
      last = next;
      if (!line || line === before || line > view.state.doc.lines) return;
      isFollowing = true;
      view.dispatch({ effects: EditorView.scrollIntoView(view.state.doc.line(line).from) });
    },
    close: () => view.destroy(),
  };
}
