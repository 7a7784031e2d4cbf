// Reads and writes ZIP files, with the browser's own deflate.

import {
  BlobReader,
  BlobWriter,
  configure,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core.js";

configure({ useWebWorkers: false });

export interface ZipEntry {
  /** As bytes, if the file does not say how they are encoded. */
  name: string | Uint8Array;
  /** Unpacked. `read` rejects as soon as there is more. */
  size: number;
  isEncrypted: boolean;
  read(): Promise<Blob>;
}

/** Nothing is unpacked until it is read. */
export async function* entriesIn(zip: Blob): AsyncGenerator<ZipEntry> {
  // Its names are only shown, and never used as paths.
  const reader = new ZipReader(new BlobReader(zip), { strictness: "tolerant", checkCrc32: true });
  for await (const entry of reader.getEntriesGenerator()) {
    if (entry.directory) continue;
    yield {
      name: entry.filenameUTF8 ? entry.filename : entry.rawFilename,
      size: entry.uncompressedSize,
      isEncrypted: entry.encrypted,
      read: () => entry.getData(new BlobWriter()),
    };
  }
}

export async function zipOf(files: Record<string, Blob>): Promise<Blob> {
  // The plainest form, for old unpackers.
  const options = { zip64: false, dataDescriptor: false, extendedTimestamp: false };
  const writer = new ZipWriter(new BlobWriter("application/zip"), options);
  for (const [name, file] of Object.entries(files)) await writer.add(name, new BlobReader(file));
  return writer.close();
}
