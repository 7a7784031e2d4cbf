// The package offers its source as its types, and that does not pass our stricter checks.

export function decompress(packed: Uint8Array): Uint8Array;
