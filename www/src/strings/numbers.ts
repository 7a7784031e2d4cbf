// Numbers as both languages write them.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const LONGEST_QUOTE = 40;

export function grouped(value: bigint | number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A user's text, cut to a length that a message can quote. */
export function shortened(text: string): string {
  const chars = [...text.trim().slice(0, 2 * LONGEST_QUOTE + 2)];
  return chars.length > LONGEST_QUOTE
    ? `${chars.slice(0, LONGEST_QUOTE).join("")}…`
    : chars.join("");
}

/** Three significant digits. A round number drops its trailing zeros. */
export function figure(value: number, round = false): string {
  const digits = value.toPrecision(3);
  if (Number(digits) >= 1000) return grouped(BigInt(Number(digits)));
  return round ? String(Number(digits)) : digits;
}

export const times = (ratio: number): string => `${figure(ratio)}×`;

export function scientific(value: number): string {
  const [mantissa, exponent = ""] = value.toExponential(1).split("e+");
  const power = `10${[...exponent].map((digit) => SUPERSCRIPTS[Number(digit)]).join("")}`;
  return mantissa === "1.0" ? power : `${mantissa}×${power}`;
}

/** Names for large numbers, smallest first, each `step` times the one before. */
export interface Scale {
  first: number;
  step: number;
  names: string[];
}

/** "585 billion", or a power of ten past the last name. */
export function compact(value: number, { first, step, names }: Scale): string {
  const rounded = Number(value.toPrecision(3));
  if (rounded < first) return figure(value, true);
  const index = names.findIndex((_, i) => rounded < first * step ** (i + 1));
  if (index < 0) return scientific(value);
  return figure(rounded / (first * step ** index), true) + names[index];
}

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const YEAR = 365 * DAY;

/** Each unit, its length in seconds, and how many of it are written before the next takes over. */
const TIME_UNITS = [
  ["ps", 1e-12, 999.5],
  ["ns", 1e-9, 999.5],
  ["µs", 1e-6, 999.5],
  ["ms", 1e-3, 999.5],
  ["s", 1, 120],
  ["min", MINUTE, 120],
  ["h", HOUR, 48],
  ["days", DAY, 730],
] as const;

export type TimeUnit = (typeof TIME_UNITS)[number][0] | "years";

export function inTimeUnit(seconds: number): [number, TimeUnit] {
  if (seconds === 0) return [0, "s"];
  const unit = TIME_UNITS.find(([, length, most]) => seconds / length < most);
  return unit ? [seconds / unit[1], unit[0]] : [seconds / YEAR, "years"];
}
