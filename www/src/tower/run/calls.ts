// A trace as a tree of calls, with what each one printed or gathered.

import type { Run } from "../../languages/run";
import { eventsOf } from "./events";

/** A moment inside a call. */
export interface Place {
  call: Call;
  statement: number;
  line: number;
  /** How many calls it had made by then. */
  made: number;
}

export interface Call {
  name: string;
  parameters: string[];
  values: string[];
  /** Where it was made. The main program was made nowhere. */
  site: Place | undefined;
  children: Call[];
  returned: boolean;
}

export interface Print extends Place {
  /** Undefined for what was gathered rather than printed. */
  text: string | undefined;
  /** It ends its line, and has only indentation before it. */
  isWhole: boolean;
}

export interface Calls {
  /** The calls of the functions that call themselves, in order. */
  recursive: Call[];
  prints: Print[];
}

/** How far back to look for the start of a line. */
const LONGEST_INDENT = 200;

function isInside(name: string, place: Place | undefined): boolean {
  for (let at = place; at; at = at.call.site) if (at.call.name === name) return true;
  return false;
}

export function callsOf(run: Run): Calls {
  const { output } = run;
  const blank = { name: "", parameters: [], values: [], returned: false };
  const main: Call = { ...blank, site: undefined, children: [] };
  const calls: Call[] = [];
  const prints: Print[] = [];
  const recurring = new Set<string>();
  let here = { call: main, statement: -1, line: 0 };
  let printed = 0;
  const now = (): Place => ({ ...here, made: here.call.children.length });
  for (const event of eventsOf(run)) {
    if (event.kind === "line") {
      here = { call: here.call, statement: event.statement, line: event.line };
    } else if (event.kind === "call") {
      const { name, line } = event;
      const parameters = event.parameters.map(([parameter]) => parameter);
      const values = event.parameters.map(([, value]) => value);
      const call: Call = { name, parameters, values, site: now(), children: [], returned: false };
      if (!recurring.has(name) && isInside(name, call.site)) recurring.add(name);
      here.call.children.push(call);
      calls.push(call);
      here = { call, statement: -1, line };
    } else if (event.kind === "return") {
      here.call.returned = true;
      here = here.call.site ?? here;
    } else if (event.kind === "print") {
      const before = output.slice(Math.max(0, printed - LONGEST_INDENT), printed);
      const indent = before.slice(before.lastIndexOf("\n") + 1);
      const text = output.slice(printed, event.end);
      prints.push({ ...now(), text, isWhole: text.endsWith("\n") && !/[\p{L}\d]/u.test(indent) });
      printed = event.end;
    } else prints.push({ ...now(), text: undefined, isWhole: false });
  }
  return { recursive: calls.filter(({ name }) => recurring.has(name)), prints };
}
