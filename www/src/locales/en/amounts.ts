import { inTimeUnit, numbersIn } from "../numbers";

export const numbers = numbersIn("en", [1e6, 1e15]);
export const { grouped, figure, scientific, large } = numbers;

export function counted(count: number | string, noun: string): string {
  return `${count} ${noun}${String(count) === "1" ? "" : "s"}`;
}

export function duration(seconds: number, round = false): string {
  const [amount, unit] = inTimeUnit(seconds);
  return `${unit === "years" ? large(amount) : figure(amount, round)} ${unit}`;
}
