// Mathematics as MathML, from plain text such as "2ⁿT(0) + 2ⁿ⁻¹".

import { mathml } from "lit/html.js";
import { type Html, html } from "./ui";

const TOKEN = /(√?\d+(?:\.\d+)?|[a-z]{3,}|\S)(?:([⁰¹²³⁴-⁹ⁿ⁻]+)|([₀-₉ₖ]+))?/g;

function atom(text: string, isScript = false): unknown {
  if (text.startsWith("√")) return mathml`<msqrt>${atom(text.slice(1))}</msqrt>`;
  if (/^\d/.test(text)) return mathml`<mn>${text}</mn>`;
  if (text === "min") return mathml`<mo lspace="0" rspace="0.17em">min</mo>`;
  if (/^[a-z…]/i.test(text)) return mathml`<mi>${text}</mi>`;
  if (isScript || /[()[\]]/.test(text))
    return mathml`<mo stretchy="false" lspace="0" rspace="0">${text}</mo>`;
  // First in its term, a sign would be taken for a prefix, and lose its spaces.
  return mathml`<mo form="infix">${text}</mo>`;
}

function row(text: string, isScript = false): unknown[] {
  return [...text.matchAll(TOKEN)].map(([, base = "", above, below]) => {
    const script = above ?? below;
    if (!script) return atom(base, isScript);
    const both = [atom(base), mathml`<mrow>${row(script.normalize("NFKC"), true)}</mrow>`];
    return above ? mathml`<msup>${both}</msup>` : mathml`<msub>${both}</msub>`;
  });
}

/**
 * Browsers disagree on breaking a <math>, so each term is one of its own, and a line can break only
 * between them. A sign with spaces round it, outside square brackets, starts a term. `classOf` may colour a term.
 */
export function formula(text: string, classOf = (_term: string): string => ""): Html {
  const terms = text.split(/ (?=[=+−] )(?![^[]*\])/);
  return html`${terms.map((term) => html`<math class=${classOf(term)}>${row(term)}</math>`)}`;
}
