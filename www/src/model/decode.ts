/** Without a byte-order mark, UTF-16 shows by the zero halves of digits, spaces and letters. */
function utf16Of(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 4096);
  const zeros = (half: number): number =>
    start.filter((byte, at) => !byte && at % 2 === half).length;
  const mark = (bytes[0] ?? 0) * 256 + (bytes[1] ?? 0);
  if (mark === 0xfffe || mark === 0xfeff) return mark === 0xfffe ? "utf-16le" : "utf-16be";
  if (16 * Math.max(zeros(0), zeros(1)) <= start.length) return undefined;
  return zeros(1) > zeros(0) ? "utf-16le" : "utf-16be";
}

/** A file's text, as editors, PowerShell and Korean Windows save it. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  try {
    return new TextDecoder(utf16 ?? "utf-8", { fatal: !utf16 }).decode(bytes);
  } catch {
    // The Encoding Standard's EUC-KR is all of Windows code page 949.
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

/** The same text as UTF-8. Most large files are that already, and need not become a string. */
export function toUtf8(bytes: Uint8Array): Uint8Array {
  const PART = 1 << 20;
  try {
    const decoder = new TextDecoder("utf-8", { fatal: true });
    for (let at = 0; at < bytes.length; at += PART) {
      decoder.decode(bytes.subarray(at, at + PART), { stream: at + PART < bytes.length });
    }
    if (!utf16Of(bytes)) return bytes;
  } catch {
    // It is in another encoding.
  }
  return new TextEncoder().encode(decodeText(bytes));
}
