// What scripts/bundle.js makes of these imports.

declare module "text:*" {
  const bundled: string;
  export default bundled;
}

declare module "*.wasm" {
  const deflated: Uint8Array<ArrayBuffer>;
  export default deflated;
}
