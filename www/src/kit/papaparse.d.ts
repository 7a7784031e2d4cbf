// Only what is used. The published types bring in Node's, which would change those of `setTimeout`.

declare module "papaparse" {
  interface Step {
    data: string[];
    errors: { type: string }[];
    /** `cursor` is where the record ends. */
    meta: { cursor: number; delimiter: string };
  }
  const Papa: {
    BYTE_ORDER_MARK: string;
    parse(
      text: string,
      config: {
        delimitersToGuess?: string[];
        delimiter?: string;
        newline: string;
        skipEmptyLines: boolean | "greedy";
        step(record: Step): void;
      },
    ): void;
    unparse(
      rows: unknown[][],
      config: { escapeFormulae: RegExp; quotes(cell: unknown): boolean },
    ): string;
  };
  export default Papa;
}
