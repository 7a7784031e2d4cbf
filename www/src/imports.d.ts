// What scripts/bundle.js makes of these names.

declare module "text:*" {
  const bundled: string;
  export default bundled;
}

/** The stamp of each script that loads on use, by its name. */
declare const PART_STAMPS: Record<string, string>;

declare module "*.wasm" {
  const packed: Uint8Array<ArrayBuffer>;
  export default packed;
}

declare module "@jitl/quickjs-wasmfile-release-sync/wasm" {
  export { default } from "*.wasm";
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}

// gifenc ships no types.
declare module "gifenc" {
  type Colors = number[][];
  export function quantize(rgba: Uint8ClampedArray, most: number): Colors;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Colors): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      pixels: Uint8Array,
      width: number,
      height: number,
      options: { palette?: Colors; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
