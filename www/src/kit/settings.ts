// A setting is an attribute, and so a link parameter: its default, and how it is read and written.

import type { Reader } from "./readers";

export interface Setting<T> {
  initial: T;
  read: Reader<T>;
  write(value: T): string;
  /** The view without which it stays out of links. */
  onlyIn?: string;
}

export type Table<Values> = { [Name in keyof Values]: Setting<Values[Name]> };

export type ValuesOf<T extends Record<string, { initial: unknown }>> = {
  [Name in keyof T]: T[Name]["initial"];
};

/** Attributes as text. `null` asks for the default. */
export type Texts = Record<string, string | null | undefined>;

export function setting<T>(
  initial: NoInfer<T>,
  read: Reader<T>,
  write: (value: T) => string = String,
): Setting<T> {
  return { initial, read, write };
}
