/** Height maps in 16-bit greyscale PNG. They are unpacked a row at a time, which PNG libraries don't offer. */
import CRC32 from "crc-32";
import { strFromU8, Unzlib } from "fflate";
import { InputError } from "../../world/parameters/input-error.ts";
import { corrupt, readExactly, viewOf, type ByteSource } from "../../world/terrain/store/byte-source.ts";
import { checkSize, type Elevation, type SourceOptions } from "./elevation.ts";
import { rowBand } from "./row-band.ts";
import { unitsOfProjection } from "./units.ts";
import { gridOfImage } from "./world-file.ts";

export const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

const GREY = 0;
const GREY_AND_ALPHA = 4;
const HEADER_BYTES = 13;
/** Small, since a piece may unpack to a thousand times its size. */
const PIECE_BYTES = 0x4000;
const FILTERS = { none: 0, left: 1, above: 2, average: 3, paeth: 4 };

interface Part {
  type: string;
  offset: number;
  length: number;
}

/** The file's parts, which PNG calls chunks: a length, a type, the data and a checksum. */
async function* partsOf(source: ByteSource): AsyncGenerator<Part> {
  for (let at = PNG_SIGNATURE.length, type = ""; type !== "IEND";) {
    const head = await readExactly(source, at, 8);
    const length = viewOf(head).getUint32(0);
    type = strFromU8(head.subarray(4), true);
    if (!/^[a-z]{4}$/i.test(type)) throw corrupt(source.name, `no part of a PNG begins at byte ${at}`);
    yield { type, offset: at + 8, length };
    at += length + 12;
  }
}

async function* piecesOf(source: ByteSource, { type, offset, length }: Part): AsyncGenerator<Uint8Array> {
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

/** Walks the whole file, so that a cut one is refused before any work. */
async function readHeader(source: ByteSource): Promise<{ header: DataView; transparent?: number }> {
  const found = new Map<string, DataView>();
  for await (const part of partsOf(source)) {
    const isWanted =
      (part.type === "IHDR" && part.length === HEADER_BYTES) || (part.type === "tRNS" && part.length === 2);
    if (isWanted) for await (const piece of piecesOf(source, part)) found.set(part.type, viewOf(piece));
  }
  const header = found.get("IHDR");
  if (!header) throw corrupt(source.name, "it has no header");
  return { header, transparent: found.get("tRNS")?.getUint16(0) };
}

export async function openPng(source: ByteSource, options: SourceOptions): Promise<Elevation> {
  const { name } = source;
  const { header, transparent } = await readHeader(source);
  const [columns, rows] = [0, 4].map((at) => header.getUint32(at));
  const [depth, colour, interlace] = [8, 9, 12].map((at) => header.getUint8(at));
  checkSize(name, columns, rows);
  const isGrey = colour === GREY || colour === GREY_AND_ALPHA;
  if (depth !== 16 || !isGrey) {
    const kind = `${depth}-bit ${isGrey ? "greyscale" : "colour"}`;
    throw new InputError(`${name}: this PNG is in ${kind}. Save the heights as 16-bit greyscale.`);
  }
  if (interlace !== 0) throw new InputError(`${name}: this PNG is interlaced. Save it without interlacing.`);
  const grid = gridOfImage(name, columns, rows, [".pgw", ".pngw"], options);
  const { heightScale = 1, heightOffset = 0 } = options;
  if (options.heightScale === undefined) {
    options.warn(`${name}: one level of grey is taken as one unit of height. If it is not, add --height-scale.`);
  }

  const pixelBytes = colour === GREY ? 2 : 4;
  const stream = unpacked(source);
  let piece: Uint8Array = new Uint8Array(0);
  let line = new Uint8Array(1 + columns * pixelBytes);
  let previous = line.slice();

  async function next(row: Float64Array): Promise<void> {
    [line, previous] = [previous, line];
    for (let filled = 0; filled < line.length;) {
      if (piece.length === 0) piece = (await stream.next()).value;
      if (!piece) throw corrupt(name, `it has fewer than the ${rows} rows that its header says`);
      const taken = piece.subarray(0, line.length - filled);
      line.set(taken, filled);
      filled += taken.length;
      piece = piece.subarray(taken.length);
    }
    if (line[0] > FILTERS.paeth) throw corrupt(name, "a row of pixels has no known filter");
    unfilter(line, previous, pixelBytes);
    const view = viewOf(line);
    for (let i = 0, at = 1; i < columns; i++, at += pixelBytes) {
      const value = view.getUint16(at);
      const isGap = colour === GREY ? value === transparent : view.getUint16(at + 2) === 0;
      row[i] = isGap ? NaN : heightOffset + heightScale * value;
    }
  }

  /** The last checksums come after the last row. */
  async function end(): Promise<void> {
    while (!(await stream.next()).done);
  }

  return { name, grid, units: unitsOfProjection(options.sidecar(".prj")?.text ?? ""), ...rowBand(grid, { next, end }) };
}
