export function clamp<T extends number | bigint>(value: T, min: NoInfer<T>, max: NoInfer<T>): T {
  return value < min ? min : value > max ? max : value;
}

/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return sum(middle) / middle.length;
}
