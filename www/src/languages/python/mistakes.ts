// Syntax errors in CPython's words. The parser only marks their places, and lets indentation pass.

import { BadSyntax } from "../sandbox/source";
import { allIn, ERROR, is, type Node } from "./tree";

export const INVALID = "SyntaxError: invalid syntax";

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const HEAD = /^(If|While|For|Try|With)Statement$|Definition$/;

function badToken({ kind, text, line, children }: Node): BadSyntax | undefined {
  const isWord = kind === "VariableName" || (kind === ERROR && children.length === 0);
  const stray = isWord && /[^\p{ID_Continue}\s!-#%->@-_{-~]/u.exec(text)?.[0];
  if (stray) return new BadSyntax(`SyntaxError: invalid character '${stray}'`, line);
  if (kind === "MatchStatement")
    return new BadSyntax("SyntaxError: MicroPython has no match statement; use if and elif", line);
  const isOpen = kind.endsWith("String") && !/(["']).*\1$/s.test(text.trimEnd());
  return isOpen && kind !== "ContinuedString"
    ? new BadSyntax("SyntaxError: unterminated string literal", line)
    : undefined;
}

function badBracket(nodes: Node[]): BadSyntax | undefined {
  const open: Node[] = [];
  for (const node of nodes) {
    if (node.kind in CLOSERS) open.push(node);
    else if (is(node, ")", "]", "}")) {
      if (open.length === 0)
        return new BadSyntax(`SyntaxError: unmatched '${node.kind}'`, node.line);
      if (CLOSERS[open.at(-1)?.kind ?? ""] !== node.kind) break;
      open.pop();
    }
  }
  const last = open.at(-1);
  return last && new BadSyntax(`SyntaxError: '${last.kind}' was never closed`, last.line);
}

function badIndent({ kind, children }: Node, lines: string[]): BadSyntax | undefined {
  const startsLine = ({ line, column }: Node): boolean => lines[line - 1]?.search(/\S/) === column;
  const isBlock = kind === "Script" || kind === "Body";
  if (!isBlock && !HEAD.test(kind)) return undefined;
  // A block's statements, or a statement's keywords, each start at the same column.
  const starts = children.filter(
    (each) => (isBlock || /^[a-z]+$/.test(each.kind)) && startsLine(each),
  );
  const at = starts.findIndex(
    ({ column }) => column !== (kind === "Script" ? 0 : starts[0]?.column),
  );
  const [before, stray] = [starts[at - 1], starts[at]];
  if (!stray) return undefined;
  const isDeeper = isBlock && !before?.text.includes("\n") && stray.column > (before?.column ?? 0);
  const problem = isDeeper ? "unexpected indent" : "unindent does not match any outer level";
  return new BadSyntax(`IndentationError: ${problem}`, stray.line);
}

function explained({ parent, line, column }: Node, lines: string[]): BadSyntax {
  if (
    parent?.kind === "Body" &&
    parent.children.length === 2 &&
    /:\s*(#.*)?$/.test(lines[parent.line - 1] ?? "")
  ) {
    const next = lines.findIndex((text, at) => at >= parent.line && /^\s*[^\s#]/.test(text)) + 1;
    const problem = `expected an indented block after line ${parent.line}`;
    return new BadSyntax(`IndentationError: ${problem}`, next || parent.line);
  }
  const endsLine = /^\s*(#.*)?$/.test(lines[line - 1]?.slice(column) ?? "");
  const isHead =
    HEAD.test(parent?.kind ?? "") && endsLine && !/:\s*(#.*)?$/.test(lines[line - 1] ?? "");
  return new BadSyntax(isHead ? "SyntaxError: expected ':'" : INVALID, line);
}

/** The first that the tree shows. MicroPython finds the rest. */
export function mistakeIn(tree: Node): BadSyntax | undefined {
  const [nodes, lines] = [allIn(tree), tree.text.split("\n")];
  const error = nodes.find(({ kind }) => kind === ERROR);
  const found = [
    ...nodes.map(badToken),
    error && badBracket(nodes),
    ...nodes.map((node) => badIndent(node, lines)),
    error && explained(error, lines),
  ];
  return found.flatMap((each) => each ?? []).sort((a, b) => (a.line ?? 0) - (b.line ?? 0))[0];
}
