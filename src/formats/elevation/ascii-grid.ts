/** ESRI ASCII grids: a few lines of keywords, and then the heights, row by row from the north. */
import { InputError } from "../../world/parameters/input-error.ts";
import { cutShort, type ByteSource } from "../../world/terrain/store/byte-source.ts";
import type { Grid } from "../../world/terrain/store/grid.ts";
import { checkSize, heightOrGap, type Elevation, type SourceOptions } from "./elevation.ts";
import { rowBand, type RowReader } from "./row-band.ts";
import { unitsOfProjection } from "./units.ts";

const KEYWORD =
  /^\s*(ncols|nrows|[xy]ll(?:corner|cent(?:er|re))|cellsize|d[xy]|nodata(?:_value)?)(?![a-z_])[\s=:;,]*(.*)$/i;
const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const NOT_A_NUMBER = /^[+-]?(nan|inf)$/i;
/** The format's own default. */
const NO_DATA = -9999;
const PIECE_BYTES = 0x10000;

export function isAsciiGrid(start: string): boolean {
  return /^\s*(ncols|nrows)\b/im.test(start);
}

/** Programs in some countries write a decimal comma. */
function numberOf(word: string): number | undefined {
  if (NUMBER.test(word)) return Number(word.includes(",") ? word.replace(",", ".") : word);
  return NOT_A_NUMBER.test(word) ? NaN : undefined;
}

function wordsOf(line: string): string[] {
  return line.match(/[^\s;]+/g) ?? [];
}

/** Lines, or parts of long ones that end between two words. */
class Lines {
  /** The line of the text that was given last. */
  line = 0;
  private readonly source: ByteSource;
  private readonly decoder = new TextDecoder();
  private offset = 0;
  private rest = "";
  private waiting: string[] = [];

  constructor(source: ByteSource) {
    this.source = source;
  }

  async next(): Promise<string | undefined> {
    if (this.waiting.length > 0) {
      this.line++;
      return this.waiting.pop();
    }
    if (this.offset >= this.source.size) return undefined;
    const bytes = await this.source.read(this.offset, PIECE_BYTES);
    this.offset += PIECE_BYTES;
    const text = this.rest + this.decoder.decode(bytes, { stream: true });
    const gap = Math.max(...[" ", "\t", ";", "\n"].map((separator) => text.lastIndexOf(separator)));
    const end = this.offset >= this.source.size || gap < 0 ? text.length : gap + 1;
    this.rest = text.slice(end);
    this.waiting = text
      .slice(0, end)
      .split(/\r\n|\r|\n/)
      .reverse();
    this.line ||= 1;
    return this.waiting.pop();
  }
}

/** Passes over titles above the keywords. Gives the first line of heights too. */
async function readKeywords(name: string, lines: Lines): Promise<{ values: Map<string, number>; first: string }> {
  const values = new Map<string, number>();
  for (let text = await lines.next(); text !== undefined; text = await lines.next()) {
    const [, written, rest] = KEYWORD.exec(text) ?? [];
    if (written === undefined) {
      if (values.size > 0 && wordsOf(text).length > 0) return { values, first: text };
      continue;
    }
    const keyword = written.toLowerCase().replace("centre", "center").replace("_value", "");
    const place = `${name}:${lines.line}: ${written}`;
    const value = numberOf(wordsOf(rest).join(" "));
    if (value === undefined || (keyword !== "nodata" && !Number.isFinite(value))) {
      throw new InputError(`${place}: "${rest.trim().slice(0, 40)}" is not a number.`);
    }
    if (values.has(keyword)) throw new InputError(`${place}: this is given twice. Keep one.`);
    values.set(keyword, value);
  }
  throw cutShort(name, "no heights follow the header");
}

function gridOf(name: string, values: Map<string, number>): Grid {
  const needed = (keyword: string): number => {
    const value = values.get(keyword);
    if (value === undefined) throw new InputError(`${name}: the header has no "${keyword}". Add that line.`);
    return value;
  };
  const columns = needed("ncols");
  const rows = needed("nrows");
  checkSize(name, columns, rows);
  const stepX = values.get("dx") ?? needed("cellsize");
  const stepY = values.get("dy") ?? needed("cellsize");
  if (stepX <= 0 || stepY <= 0) throw new InputError(`${name}: cellsize: this must be more than 0.`);
  const west = values.get("xllcenter") ?? needed("xllcorner") + stepX / 2;
  const south = values.get("yllcenter") ?? needed("yllcorner") + stepY / 2;
  return { columns, rows, west, south, stepX, stepY };
}

/** The format doesn't tie rows to lines: only the count of heights says where a row ends. */
function heightRows(name: string, grid: Grid, noData: number, lines: Lines, first: string): RowReader {
  const promised = `${grid.columns} × ${grid.rows}`;
  let words = wordsOf(first);
  let at = 0;
  let count = 0;

  async function hasWord(): Promise<boolean> {
    while (at === words.length) {
      const text = await lines.next();
      if (text === undefined) return false;
      words = wordsOf(text);
      at = 0;
    }
    return true;
  }

  return {
    async next(row) {
      for (let i = 0; i < row.length; i++, count++) {
        if (at === words.length && !(await hasWord())) {
          throw cutShort(name, `it has ${count} heights, and its header says ${promised}`);
        }
        const word = words[at++];
        const value = numberOf(word);
        if (value === undefined) {
          const cure = word.includes(",") ? " Put spaces between heights, and no thousands separators." : "";
          throw new InputError(`${name}:${lines.line}: "${word.slice(0, 40)}" is not a number.${cure}`);
        }
        row[i] = heightOrGap(value, noData);
      }
    },
    async end() {
      if (!(await hasWord())) return;
      throw new InputError(`${name}:${lines.line}: there is more after the ${promised} heights that the header says.`);
    },
  };
}

export async function openAsciiGrid(source: ByteSource, options: SourceOptions): Promise<Elevation> {
  const { name } = source;
  const lines = new Lines(source);
  const { values, first } = await readKeywords(name, lines);
  const grid = gridOf(name, values);
  if (source.size < 2 * grid.columns * grid.rows) {
    throw cutShort(name, `${source.size} bytes can't hold ${grid.columns} × ${grid.rows} heights`);
  }
  const rows = heightRows(name, grid, values.get("nodata") ?? NO_DATA, lines, first);
  return { name, grid, units: unitsOfProjection(options.sidecar(".prj")?.text ?? ""), ...rowBand(grid, rows) };
}
