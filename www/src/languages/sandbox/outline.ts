// A program's functions, variables and statements, which it names by their place in these lists.

import { EVENT, type TapeWriter } from "../../trace/tape";
import type { Written } from "../../trace/written";

export const MAIN = 0;

interface Variable {
  name: string;
  /** Its function. */
  owner: number;
  role?: "parameter" | "receiver";
  /** The first and the last on which it exists, if not all of its function's. */
  lines?: [number, number] | undefined;
}

export class Outline {
  /** The first is the main program. */
  readonly functions = [{ name: "", line: 0 }];
  /** The line of each. */
  readonly statements: number[] = [];
  readonly written: Record<number, Written> = {};
  readonly #variables: Variable[] = [];
  readonly #numbers = new Map<string, number>();

  /** A receiver, as `self` is, comes first among the parameters. */
  define(name: string, line: number, parameters: string[], hasReceiver: boolean): number {
    const owner = this.functions.push({ name, line }) - 1;
    for (const [at, name] of parameters.entries())
      this.variable({ name, owner, role: hasReceiver && at === 0 ? "receiver" : "parameter" });
    return owner;
  }

  variable(variable: Variable): number {
    const key = `${variable.owner} ${variable.name} ${variable.lines}`;
    const number = this.#numbers.get(key) ?? this.#variables.push(variable) - 1;
    this.#numbers.set(key, number);
    return number;
  }

  declareOn(tape: TapeWriter): void {
    for (const { name, line } of this.functions.slice(1))
      tape.add(EVENT.function, tape.text(name), line);
    for (const { name, owner, role, lines } of this.#variables) {
      tape.add(EVENT.variable, tape.text(name), owner);
      if (role) tape.add(EVENT.parameter, Number(role === "receiver"));
      if (lines) tape.add(EVENT.scope, ...lines);
    }
  }
}
