/** Height maps in 16-bit greyscale PNG, and maps of classes in 8 bits. */
import { InputError } from "../../world/parameters/input-error.ts";
import { corrupt, viewOf, type ByteSource } from "../../world/terrain/store/byte-source.ts";
import { checkSize, type Elevation, type SourceOptions } from "./elevation.ts";
import { partsOf, piecesOf, pngLines, type Lines } from "./png-lines.ts";
import { rowBand } from "./row-band.ts";
import { unitsOfProjection } from "./units.ts";
import { gridOfImage } from "./world-file.ts";

export const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** The numbers in a pixel, by colour type: grey, colour, a place in a palette, grey and alpha, colour and alpha. */
const CHANNELS: Partial<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const GREY = 0;
const HEADER_BYTES = 13;

/** An interlaced image is seven smaller ones, one after another. Each has a first column and line, and their steps. */
// prettier-ignore
const INTERLACED = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];
const PLAIN = [[0, 0, 1, 1]];

interface Pass {
  left: number;
  top: number;
  across: number;
  down: number;
  lines: Lines;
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

/** Each pass reads the file for itself, so that whole rows can be put together without holding the image. */
function passesOf(source: ByteSource, layout: number[][], columns: number, rows: number, pixelBytes: number): Pass[] {
  let skipped = 0;
  return layout
    .filter(([left, top]) => left < columns && top < rows)
    .map(([left, top, across, down]) => {
      const width = Math.ceil((columns - left) / across);
      const lines = pngLines(source, width, pixelBytes, skipped);
      skipped += Math.ceil((rows - top) / down) * (1 + width * pixelBytes);
      return { left, top, across, down, lines };
    });
}

export async function openPng(source: ByteSource, options: SourceOptions): Promise<Elevation> {
  const { name } = source;
  const { header, transparent } = await readHeader(source);
  const [columns, rows] = [0, 4].map((at) => header.getUint32(at));
  const [depth, colour, interlace] = [8, 9, 12].map((at) => header.getUint8(at));
  checkSize(name, columns, rows);
  const channels = CHANNELS[colour] ?? 0;
  const cure = options.mapOf ? "Save the map as 8-bit greyscale." : "Save the heights as 16-bit greyscale.";
  if (channels === 0 || !(depth === 16 || (depth === 8 && options.mapOf))) {
    const kind = `${depth}-bit ${colour === GREY || channels === 2 ? "greyscale" : "colour"}`;
    throw new InputError(`${name}: this PNG is in ${kind}. ${cure}`);
  }
  const placed = gridOfImage(name, columns, rows, [".pgw", ".pngw"], options);
  const { heightScale = 1, heightOffset = 0 } = options;
  if (options.heightScale === undefined && !options.mapOf) {
    options.warn(`${name}: one level of grey is taken as one unit of height. If it is not, add --height-scale.`);
  }
  const passes = passesOf(source, interlace ? INTERLACED : PLAIN, columns, rows, (channels * depth) / 8);
  const numberAt = (view: DataView, n: number): number => (depth === 16 ? view.getUint16(2 * n) : view.getUint8(n));

  /** Of the pixel whose numbers begin at the nth. Many programs save a grey image as colour. */
  function heightAt(view: DataView, n: number): number {
    const value = numberAt(view, n);
    const isClear =
      channels % 2 === 0 ? numberAt(view, n + channels - 1) === 0 : colour === GREY && value === transparent;
    if (isClear) return NaN;
    if (channels >= 3 && (numberAt(view, n + 1) !== value || numberAt(view, n + 2) !== value)) {
      throw new InputError(`${name}: this PNG is in colour. ${cure}`);
    }
    return heightOffset + heightScale * value;
  }

  let line = 0;
  async function next(row: Float64Array): Promise<void> {
    for (const { left, top, across, down, lines } of passes) {
      if (line % down !== top) continue;
      const view = await lines.next();
      for (let i = left, n = 0; i < columns; i += across, n += channels) row[i] = heightAt(view, n);
    }
    line++;
  }

  const units = unitsOfProjection(options.sidecar(".prj")?.text ?? "");
  return { name, ...placed, units, ...rowBand(placed.grid, { next, end: passes.at(-1)!.lines.end }) };
}
