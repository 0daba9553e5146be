/** A PNG's parts, and its lines of pixels. They are unpacked one at a time, which PNG libraries don't offer. */
import CRC32 from "crc-32";
import { strFromU8, Unzlib } from "fflate";
import { corrupt, readExactly, viewOf, type ByteSource } from "../../world/terrain/store/byte-source.ts";

const SIGNATURE_BYTES = 8;
/** Small, since a piece may unpack to a thousand times its size. */
const PIECE_BYTES = 0x4000;
const FILTERS = { none: 0, left: 1, above: 2, average: 3, paeth: 4 };

interface Part {
  type: string;
  offset: number;
  length: number;
}

/** The file's parts, which PNG calls chunks: a length, a type, the data and a checksum. */
export async function* partsOf(source: ByteSource): AsyncGenerator<Part> {
  for (let at = SIGNATURE_BYTES, type = ""; type !== "IEND";) {
    const head = await readExactly(source, at, 8);
    const length = viewOf(head).getUint32(0);
    type = strFromU8(head.subarray(4), true);
    if (!/^[a-z]{4}$/i.test(type)) throw corrupt(source.name, `no part of a PNG begins at byte ${at}`);
    yield { type, offset: at + 8, length };
    at += length + 12;
  }
}

export async function* piecesOf(source: ByteSource, { type, offset, length }: Part): AsyncGenerator<Uint8Array> {
  const stated = viewOf(await readExactly(source, offset + length, 4)).getInt32(0);
  let sum = CRC32.str(type);
  for (let at = 0; at < length; at += PIECE_BYTES) {
    const piece = await readExactly(source, offset + at, Math.min(PIECE_BYTES, length - at));
    sum = CRC32.buf(piece, sum);
    if (at + PIECE_BYTES >= length && sum !== stated) throw corrupt(source.name, `its ${type} part fails its checksum`);
    yield piece;
  }
}

async function* unpacked(source: ByteSource): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const inflater = new Unzlib((bytes) => ready.push(bytes));
  for await (const part of partsOf(source)) {
    if (part.type !== "IDAT") continue;
    for await (const piece of piecesOf(source, part)) {
      try {
        inflater.push(piece);
      } catch {
        throw corrupt(source.name, "its pixels can't be unpacked");
      }
      yield* ready.splice(0);
    }
  }
}

/** The neighbour nearest to left + above − corner. */
function paeth(left: number, above: number, corner: number): number {
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  if (fromLeft <= fromAbove && fromLeft <= fromCorner) return left;
  return fromAbove <= fromCorner ? above : corner;
}

/** A line's first byte names the guess that was taken from each of its other bytes. */
function unfilter(line: Uint8Array, previous: Uint8Array, pixelBytes: number): void {
  const [filter] = line;
  for (let i = 1; i < line.length && filter !== FILTERS.none; i++) {
    const left = i > pixelBytes ? line[i - pixelBytes] : 0;
    if (filter === FILTERS.left) line[i] += left;
    else if (filter === FILTERS.above) line[i] += previous[i];
    else if (filter === FILTERS.average) line[i] += (left + previous[i]) >> 1;
    else line[i] += paeth(left, previous[i], i > pixelBytes ? previous[i - pixelBytes] : 0);
  }
}

export interface Lines {
  /** The next line's pixels. They are good until the next call. */
  next(): Promise<DataView>;
  /** Reads on, since the last checksums come after the last line. */
  end(): Promise<void>;
}

/** Lines of `width` pixels, which begin after `skipped` bytes of the unpacked data. */
export function pngLines(source: ByteSource, width: number, pixelBytes: number, skipped: number): Lines {
  const stream = unpacked(source);
  let piece: Uint8Array = new Uint8Array(0);
  let line = new Uint8Array(1 + width * pixelBytes);
  let previous = line.slice();

  async function take(most: number): Promise<Uint8Array> {
    if (piece.length === 0) piece = (await stream.next()).value;
    if (!piece) throw corrupt(source.name, "it has fewer rows than its header says");
    const taken = piece.subarray(0, most);
    piece = piece.subarray(taken.length);
    return taken;
  }

  return {
    async next() {
      while (skipped > 0) skipped -= (await take(skipped)).length;
      [line, previous] = [previous, line];
      for (let filled = 0; filled < line.length;) {
        const taken = await take(line.length - filled);
        line.set(taken, filled);
        filled += taken.length;
      }
      if (line[0] > FILTERS.paeth) throw corrupt(source.name, "a row of pixels has no known filter");
      unfilter(line, previous, pixelBytes);
      return viewOf(line.subarray(1));
    },
    async end() {
      while (!(await stream.next()).done);
    },
  };
}
