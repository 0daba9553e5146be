/** TIFF's LZW. The geotiff library's own decoder trusts its input, and can follow a corrupt table without end. */

const CLEAR = 256;
const END = 257;
const FIRST_FREE = 258;
const WIDTH = { least: 9, most: 12 };
const TABLE_SIZE = 1 << WIDTH.most;

/** Unpacks up to `capacity` bytes. Each entry of the table is a stretch of what has been unpacked already. */
export function unpackLzw(packed: Uint8Array, capacity: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(capacity);
  const starts = new Uint32Array(TABLE_SIZE);
  const lengths = new Uint32Array(TABLE_SIZE);
  let free = FIRST_FREE;
  let width = WIDTH.least;
  let end = 0;
  for (let bit = 0; end < capacity && bit + width <= 8 * packed.length;) {
    const at = Math.floor(bit / 8);
    const threeBytes = (packed[at] << 16) | ((packed[at + 1] ?? 0) << 8) | (packed[at + 2] ?? 0);
    const code = (threeBytes >> (24 - (bit % 8) - width)) & ((1 << width) - 1);
    bit += width;
    if (code === END) break;
    if (code === CLEAR) {
      free = FIRST_FREE;
      width = WIDTH.least;
      continue;
    }
    if (code >= free) throw new RangeError("an LZW code is not in the table");
    const start = end;
    if (code < CLEAR) bytes[end++] = code;
    else for (let i = 0; i < lengths[code]; i++) bytes[end++] = bytes[starts[code] + i];
    if (free === TABLE_SIZE) continue;
    // The new entry is this stretch and the byte that will follow it.
    starts[free] = start;
    lengths[free++] = end - start + 1;
    if (free === 1 << width && width < WIDTH.most) width++;
  }
  return end >= capacity ? bytes : bytes.slice(0, end);
}
