// Bytes where only text can go.

/** One character a byte. */
export const binaryOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export const bytesOf = (binary: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(binary, (char) => char.charCodeAt(0));

export const toBase64Url = (bytes: Uint8Array): string =>
  btoa(binaryOf(bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** Throws if it is not that. */
export const fromBase64Url = (text: string): Uint8Array<ArrayBuffer> =>
  bytesOf(atob(text.replaceAll("-", "+").replaceAll("_", "/")));
