/** A file's text, as editors, PowerShell and Korean Windows save it. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte-order mark, UTF-16 shows by the zero half of a digit or a letter.
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // The Encoding Standard's EUC-KR is all of Windows code page 949.
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
