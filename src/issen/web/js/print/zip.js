// A ZIP archive with no compression, since PNG files have their own.

const REMAINDERS = Uint32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = byte & 1 ? 0xedb88320 ^ (byte >>> 1) : byte >>> 1;
  return byte;
});
const [VERSION, UTF8_NAMES, FIRST_OF_1980] = [20, 0x800, 0x21];

/** @param {Uint8Array} bytes */
const crc32 = (bytes) => ~bytes.reduce((crc, byte) => REMAINDERS[(crc ^ byte) & 255] ^ (crc >>> 8), -1);

/** Little-endian. @param {number} value */
const short = (value) => [value & 255, (value >>> 8) & 255];
/** @param {number} value */
const long = (value) => [...short(value), ...short(value >>> 16)];

/** @param {[name: string, contents: Blob][]} files */
export async function zip(files) {
  /** @type {BlobPart[]} */
  const parts = [];
  /** @type {number[]} */
  const directory = [];
  let offset = 0;
  for (const [path, contents] of files) {
    const name = [...new TextEncoder().encode(path)];
    const crc = crc32(new Uint8Array(await contents.arrayBuffer()));
    const facts = [
      ...[VERSION, UTF8_NAMES, 0, 0, FIRST_OF_1980].flatMap(short),
      ...[crc, contents.size, contents.size].flatMap(long),
      ...[name.length, 0].flatMap(short),
    ];
    const header = Uint8Array.from([...long(0x04034b50), ...facts, ...name]);
    const noCommentOrAttributes = Array(10).fill(0);
    directory.push(...long(0x02014b50), ...short(VERSION), ...facts, ...noCommentOrAttributes);
    directory.push(...long(offset), ...name);
    parts.push(header, contents);
    offset += header.length + contents.size;
  }
  const end = [
    ...long(0x06054b50),
    ...[0, 0, files.length, files.length].flatMap(short),
    ...[directory.length, offset].flatMap(long),
    ...short(0),
  ];
  return new Blob([...parts, Uint8Array.from(directory), Uint8Array.from(end)]);
}
