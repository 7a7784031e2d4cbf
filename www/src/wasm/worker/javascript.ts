// The JavaScript that is measured. It mirrors hanoi-core's workload.rs and checksum.rs.

import type { Timed } from "#bindings";

const moves = new Uint16Array(1 << 13);
const words = new Int32Array(moves.buffer);
let filled = 0;
const sums = new Int32Array(2);

function flush(): void {
  if (filled % 2 === 1) moves[filled++] = 0;
  let sum = sums[0] as number;
  let sumOfSums = sums[1] as number;
  for (let i = 0; i < filled >> 1; i++) {
    sum = (sum + (words[i] as number)) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  sums[0] = sum;
  sums[1] = sumOfSums;
  filled = 0;
}

function push(disk: number, from: number, to: number): void {
  moves[filled++] = (disk << 8) | (from << 4) | to;
  if (filled === moves.length) flush();
}

function takeChecksum(): number {
  flush();
  const checksum = (sums[0] as number) ^ (sums[1] as number);
  sums[0] = sums[1] = 0;
  return checksum;
}

function recurse(disks: number, from: number, via: number, to: number): void {
  if (disks === 0) return;
  recurse(disks - 1, from, to, via);
  push(disks, from, to);
  recurse(disks - 1, via, from, to);
}

export function timeRecursion(disks: number, repeats: number): Timed {
  let checksum = 0;
  const start = performance.now();
  for (let i = 0; i < repeats; i++) {
    recurse(disks, 0, 1, 2);
    checksum = (checksum + takeChecksum()) | 0;
  }
  return { milliseconds: performance.now() - start, checksum: checksum >>> 0 };
}

/** A line is "07 1 3\n": the disk, then the two pegs. */
const LINE = 7;
const [ZERO, ONE, SPACE, NEWLINE] = [48, 49, 32, 10];

function readLines(text: Uint8Array): void {
  for (let i = 0; i < text.length; i += LINE) {
    const disk = ((text[i] as number) - ZERO) * 10 + (text[i + 1] as number) - ZERO;
    push(disk, (text[i + 3] as number) - ONE, (text[i + 5] as number) - ONE);
  }
}

/**
 * A browser has no standard output. The nearest thing to writing to a pipe is posting bytes to a
 * message channel, whose far end reads them back into moves. The clock runs until all are read.
 */
export async function timeText(disks: number, repeats: number, eachMove: boolean): Promise<Timed> {
  const { port1: writer, port2: reader } = new MessageChannel();
  const buffer = new Uint8Array(eachMove ? LINE : LINE * (2 ** disks - 1));
  let end = 0;
  function print(n: number, from: number, via: number, to: number): void {
    if (n === 0) return;
    print(n - 1, from, to, via);
    buffer[end++] = ZERO + ((n / 10) | 0);
    buffer[end++] = ZERO + (n % 10);
    buffer[end++] = SPACE;
    buffer[end++] = ONE + from;
    buffer[end++] = SPACE;
    buffer[end++] = ONE + to;
    buffer[end++] = NEWLINE;
    if (end === buffer.length) {
      writer.postMessage(buffer);
      end = 0;
    }
    print(n - 1, via, from, to);
  }

  let checksum = 0;
  const start = performance.now();
  for (let i = 0; i < repeats; i++) {
    print(disks, 0, 1, 2);
    writer.postMessage(null);
    await new Promise<void>((resolve) => {
      reader.onmessage = ({ data }: MessageEvent<Uint8Array | null>) =>
        data ? readLines(data) : resolve();
    });
    checksum = (checksum + takeChecksum()) | 0;
  }
  const milliseconds = performance.now() - start;
  writer.close();
  return { milliseconds, checksum: checksum >>> 0 };
}
