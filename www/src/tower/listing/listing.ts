// A program written out, in one language and textbook style.

import { syntaxOf } from "../../languages";
import type { Syntax, Type } from "../../languages/syntax";
import type { Style } from "../trace";
import { type Definition, flat, inOrder, type Line } from "./functions";
import type { Program } from "./program";

/** A line that can be running: a statement by its site, or a part of the function around them. */
export type Place = number | "test" | "baseMove" | "baseReturn" | "end";

export interface CodeLine {
  text: string;
  /** The function, which may be `main`, and the place in it. */
  mark?: [name: string, place: Place];
}

const VALUES_A_LINE = 12;

export const plain = (...texts: string[]): CodeLine[] => texts.map((text) => ({ text }));

/** How a language sets lines inside others. */
export function nesting({ braces }: Syntax) {
  const inside = (lines: CodeLine[], depth = 1): CodeLine[] =>
    lines.map((line) => ({ ...line, text: (braces ? "  " : "    ").repeat(depth) + line.text }));
  const block = (head: CodeLine, body: CodeLine[]): CodeLine[] => [
    head,
    ...inside(body),
    ...(braces ? plain("}") : []),
  ];
  return { inside, block };
}

export function listing(program: Program, { code, order, names, strings }: Style): CodeLine[] {
  const { functions, numbered } = program;
  const language = syntaxOf(code, strings);
  const { braces, end, around } = language;
  const { inside, block } = nesting(language);

  const nameType =
    language.hasChars && names.every((name) => /^\w$/.test(name)) ? "char" : "string";
  const literal = (name = ""): string => {
    if (language.isBare) return name;
    return nameType === "char" ? `'${name}'` : JSON.stringify(name);
  };
  const printed = (peg: string): string => (numbered ? `NAME[${peg}]` : peg);

  function statements(owner: string, body: Line[], peg: (text: string) => string): CodeLine[] {
    const sites = flat(body).filter((line) => !("let" in line));
    const write = (line: Line): CodeLine[] => {
      if ("let" in line) return plain(`${language.let}${line.let} = ${line.be}${end}`);
      if ("unlessSame" in line)
        return block({ text: language.differ }, line.unlessSame.flatMap(write));
      const text =
        "move" in line
          ? language.move(printed(peg(line.move[0])), printed(peg(line.move[1])), nameType)
          : `${line.call}(${[line.n, ...inOrder(order, line.pegs).map(peg)].join(", ")})${end}`;
      return [{ text, mark: [owner, sites.indexOf(line)] }];
    };
    return body.flatMap(write);
  }

  function head(name: string, { pegs }: Definition): string {
    const declared = inOrder(order, pegs).map((peg) =>
      language.declare(peg, numbered ? "int" : nameType),
    );
    return language.define(name, [language.declare("n", "int"), ...declared].join(", "));
  }

  function definition([name, defined]: [string, Definition]): CodeLine[] {
    const { base, body } = defined;
    const at = (text: string, place: Place): CodeLine => ({ text, mark: [name, place] });
    const stop = [
      at(language.move("src", "dst", nameType), "baseMove"),
      at(language.return, "baseReturn"),
    ];
    const test = base
      ? block(at(language.test(base.size), "test"), stop.slice(base.moves ? 0 : 1))
      : [];
    return [
      { text: head(name, defined) },
      ...inside([...test, ...statements(name, body, String)]),
      ...(braces ? [at("}", "end")] : inside([at(language.return, "end")])),
      ...(language.main ? [] : plain("")),
    ];
  }

  function table(name: string, type: Type, values: unknown[]): CodeLine[] {
    const [open, close] = language.table(name, type);
    if (values.length <= VALUES_A_LINE) return plain(open + values.join(", ") + close);
    const rows = values.flatMap((_, at) =>
      at % VALUES_A_LINE ? [] : `${values.slice(at, at + VALUES_A_LINE).join(", ")},`,
    );
    return [...plain(open), ...inside(plain(...rows)), ...plain(close)];
  }

  const announced = language.announces ? [...functions].slice(1) : [];
  const first = statements("main", program.main, (peg) =>
    numbered ? peg : literal(names[Number(peg)]),
  );
  const main = first.length > 0 ? first : plain(`${language.comment} ${strings.listing.noCall}`);
  const whole = [
    ...(numbered ? table("NAME", nameType, names.map(literal)) : []),
    ...program.tables.flatMap(([name, values]) => table(name, "int", values)),
    ...plain(...announced.map((each) => head(...each).replace(/ {$/, ";"))),
    ...[...functions].flatMap(definition),
    ...(language.main ? block({ text: language.main }, main) : main),
  ];
  return [
    ...plain(...(around?.before ?? [])),
    ...inside(whole, around?.depth ?? 0),
    ...plain(...(around?.after ?? [])),
  ];
}
