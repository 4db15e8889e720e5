import { crc32 } from "node:zlib";

const BITS = 2 ** 27;

/** Remembers texts in a fixed 16 MiB. A collision takes a new text for an old one, so counts err low. */
export class Seen {
  private readonly table = new Uint8Array(BITS / 8);

  /** Whether the text is new. */
  add(text: string): boolean {
    const bit = crc32(text) % BITS;
    const [index, mask] = [bit >>> 3, 1 << (bit & 7)];
    const byte = this.table[index] ?? 0;
    this.table[index] = byte | mask;
    return (byte & mask) === 0;
  }
}
