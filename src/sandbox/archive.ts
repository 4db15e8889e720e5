// The little of GNU tar's format that moves files in and out of a sandbox. A hunt moves some 20,000 files a second,
// and the tar libraries spend most or all of a file's budget on header fields that are of no use here.

const BLOCK = 512;
const NAME_BYTES = 100;
const OFFSET = { mode: 100, size: 124, checksum: 148, type: 156, magic: 257 };
const REGULAR_FILE = "0".charCodeAt(0);
/** An entry whose content is the name of the next one. */
const LONG_NAME = "L".charCodeAt(0);

const padded = (bytes: number) => Math.ceil(bytes / BLOCK) * BLOCK;

const HEADER = Buffer.alloc(BLOCK);
HEADER.write("0000755\0", OFFSET.mode);
HEADER.fill(" ", OFFSET.checksum, OFFSET.type);
HEADER.write("ustar  ", OFFSET.magic);

function writeOctal(archive: Buffer, start: number, digits: number, value: number): void {
  for (let at = start + digits - 1, rest = value; at >= start; at--, rest >>>= 3) archive[at] = 48 + (rest & 7);
}

/** Returns the offset of the next entry. */
function writeEntry(
  archive: Buffer,
  at: number,
  type: number,
  name: string,
  content: string | Uint8Array,
  mode?: number,
): number {
  archive.set(HEADER, at);
  if (mode !== undefined) writeOctal(archive, at + OFFSET.mode, 7, mode & 0o777);
  archive.write(name, at, NAME_BYTES);
  const size = typeof content === "string" ? archive.write(content, at + BLOCK) : content.length;
  if (typeof content !== "string") archive.set(content, at + BLOCK);
  writeOctal(archive, at + OFFSET.size, 11, size);
  archive[at + OFFSET.type] = type;
  let checksum = 0;
  for (let byte = at; byte < at + OFFSET.magic + 8; byte++) checksum += archive[byte] ?? 0;
  writeOctal(archive, at + OFFSET.checksum, 7, checksum);
  return at + BLOCK + padded(size);
}

/** A file with no mode of its own is executable, so that a compiled program can be passed back in. */
export function pack(
  files: [name: string, content: string | Uint8Array][],
  modeOf?: (name: string) => number | undefined,
): Buffer {
  let bytes = 2 * BLOCK;
  for (const [name, content] of files) {
    const nameBytes = Buffer.byteLength(name);
    bytes += BLOCK + padded(Buffer.byteLength(content)) + (nameBytes > NAME_BYTES ? BLOCK + padded(nameBytes + 1) : 0);
  }
  const archive = Buffer.alloc(bytes);
  let at = 0;
  for (const [name, content] of files) {
    if (Buffer.byteLength(name) > NAME_BYTES) at = writeEntry(archive, at, LONG_NAME, "././@LongLink", `${name}\0`);
    at = writeEntry(archive, at, REGULAR_FILE, name, content, modeOf?.(name));
  }
  return archive;
}

/** Whether a path is relative and cannot leave its folder. */
export const staysInside = (path: string): boolean => !/(^|\/)\.{0,2}(\/|$)|\0/.test(path);

function readText(archive: Buffer, start: number, maxBytes: number): string {
  let end = start;
  while (end < start + maxBytes && archive[end]) end++;
  return archive.toString("utf8", start, end);
}

function readOctal(archive: Buffer, start: number, digits: number): number {
  let value = 0;
  for (let at = start; at < start + digits; at++) value = value * 8 + ((archive[at] ?? 0) & 7);
  return value;
}

/** The regular files in untrusted archives of ".", laid end to end. The contents are views of `archive`. */
export function unpack(archive: Buffer): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let longName: string | undefined;
  for (let at = 0; at + BLOCK <= archive.length; ) {
    const type = archive[at + OFFSET.type];
    const size = readOctal(archive, at + OFFSET.size, 11);
    const start = at + BLOCK;
    if (type === REGULAR_FILE) {
      const name = (longName ?? readText(archive, at, NAME_BYTES)).slice("./".length);
      if (staysInside(name)) files.set(name, archive.subarray(start, start + size));
    }
    longName = type === LONG_NAME ? readText(archive, start, size) : undefined;
    at = start + padded(size);
  }
  return files;
}
