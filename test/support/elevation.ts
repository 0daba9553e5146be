/** Small elevation files, made in memory, and ways to read them. */
import { deflateSync } from "node:zlib";
import { importElevation } from "../../src/formats/elevation/import.ts";
import { openElevation, sampleElevation } from "../../src/formats/elevation/sources.ts";

type Content = string | Uint8Array;

export function inMemory(content: Content, name = "land") {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(content);
  const reads: number[] = [];
  async function read(offset: number, length: number) {
    reads.push(length);
    return bytes.slice(offset, offset + length);
  }
  return { name, size: bytes.length, read, reads };
}

/** `options` are the command's. `beside` holds the files beside the source, by their endings. */
export function source(content: Content, options: object = {}, beside: Record<string, string> = {}) {
  const warnings: string[] = [];
  const all = {
    ...options,
    warn: (message: string) => void warnings.push(message),
    sidecar: (ending: string) => (ending in beside ? { name: `land${ending}`, text: beside[ending] } : undefined),
  };
  const open = () => openElevation(inMemory(content), all);
  return {
    warnings,
    async at(...points: number[][]) {
      const [x, y] = [0, 1].map((axis) => Float64Array.from(points, (point) => point[axis]));
      return [...(await sampleElevation(await open(), { x, y }))];
    },
    async imported() {
      const parts: Uint8Array[] = [];
      const summary = await importElevation(await open(), all, (part) => parts.push(part));
      return { ...summary, file: Buffer.concat(parts) };
    },
  };
}

/** Rows count from the south, and the south-west sample is at the origin. */
export function asciiGrid(columns: number, rows: number, height: (column: number, row: number) => number, cell = 1) {
  const lines = Array.from({ length: rows }, (_, line) =>
    Array.from({ length: columns }, (_, column) => height(column, rows - 1 - line)).join(" "),
  );
  return [`ncols ${columns}`, `nrows ${rows}`, "xllcenter 0", "yllcenter 0", `cellsize ${cell}`, ...lines, ""].join(
    "\n",
  );
}

export interface TiffOptions {
  columns: number;
  rows: number;
  /** Lines count from the top. */
  value: (column: number, line: number) => number;
  tile?: number;
  stripRows?: number;
  deflate?: boolean;
  bigEndian?: boolean;
  keys?: Record<number, number>;
  /** Further tags, of doubles or of text. */
  tags?: Record<number, number[] | string>;
}

/** A GeoTIFF of 32-bit floats, after the TIFF 6.0 and GeoTIFF 1.0 standards: 2 m cells from (1000, 5000). */
export function geoTiff(options: TiffOptions) {
  const { columns, rows, value, tile, stripRows = 7, deflate, keys = { 1024: 1, 3076: 9001 } } = options;
  const little = !options.bigEndian;
  const types = {
    short: [3, 2, "setUint16"],
    long: [4, 4, "setUint32"],
    float: [11, 4, "setFloat32"],
    double: [12, 8, "setFloat64"],
  } as const;
  const pack = (type: keyof typeof types, numbers: number[]) => {
    const [, size, set] = types[type];
    const view = new DataView(new ArrayBuffer(size * numbers.length));
    numbers.forEach((number, i) => view[set](size * i, number, little));
    return Buffer.from(view.buffer);
  };
  const body: Buffer[] = [];
  let end = 8;
  const append = (bytes: Buffer) => (body.push(bytes), (end += bytes.length) - bytes.length);
  const [width, height] = tile ? [tile, tile] : [columns, stripRows];
  const offsets = [];
  for (let top = 0; top < rows; top += height) {
    for (let left = 0; left < columns; left += width) {
      const length = width * (tile ?? Math.min(height, rows - top));
      const block = pack(
        "float",
        Array.from({ length }, (_, i) => value(left + (i % width), top + Math.floor(i / width))),
      );
      offsets.push(append(deflate ? deflateSync(block) : block));
    }
  }
  const lengths = body.map((block) => block.length);
  const entries = new Map<number, Buffer>();
  const add = (tag: number, type: keyof typeof types, values: number[] | string) => {
    const bytes = typeof values === "string" ? Buffer.from(`${values}\0`) : pack(type, values);
    const [code, count] = typeof values === "string" ? [2, bytes.length] : [types[type][0], values.length];
    const field = bytes.length > 4 ? pack("long", [append(bytes)]) : Buffer.concat([bytes], 4);
    entries.set(tag, Buffer.concat([pack("short", [tag, code]), pack("long", [count]), field]));
  };
  const blockTags = tile
    ? { 322: [tile], 323: [tile], 324: offsets, 325: lengths }
    : { 273: offsets, 278: [height], 279: lengths };
  for (const [tag, values] of Object.entries({ 256: [columns], 257: [rows], ...blockTags })) add(+tag, "long", values);
  for (const [tag, short] of Object.entries({ 258: 32, 259: deflate ? 8 : 1, 277: 1, 339: 3 }))
    add(+tag, "short", [short]);
  const keyRows = Object.entries(keys).map(([key, code]) => [+key, 0, 1, code]);
  add(34735, "short", [1, 1, 0, keyRows.length, ...keyRows.flat()]);
  const tags = { 33550: [2, 2, 0], 33922: [0, 0, 0, 1000, 5000, 0], ...options.tags };
  for (const [tag, values] of Object.entries(tags)) if (values.length > 0) add(+tag, "double", values);
  const directory = [...entries].sort(([a], [b]) => a - b).map(([, entry]) => entry);
  const start = [Buffer.from(little ? "II" : "MM"), pack("short", [42]), pack("long", [end])];
  return Buffer.concat([...start, ...body, pack("short", [entries.size]), ...directory, pack("long", [0])]);
}

export interface RoadOptions {
  format?: string;
  parameters?: Record<string, number>;
  /** Channels of the reference line, as functions of u. */
  line?: Record<string, (u: number) => number>;
  height?: (u: number, v: number) => number;
}

/** An OpenCRG road of 100 × 4 m, with a cross-section every 0.5 m and a long section every 0.5 m. */
export function crgRoad({ format = "LRFI", parameters = {}, line = {}, height = () => 0 }: RoadOptions) {
  const across = Array.from({ length: 9 }, (_, i) => i / 2 - 2);
  const all = {
    reference_line_end_u: 100,
    reference_line_increment: 0.5,
    long_section_v_right: -2,
    long_section_v_increment: 0.5,
    ...parameters,
  };
  const header = [
    ...["$CT", "A road for a test", "$", "$ROAD_CRG"],
    ...Object.entries(all).map(([key, value]) => `${key} = ${value} ! a comment`),
    ...["$", "$KD_DEFINITION", `#:${format}`],
    ...Object.keys(line).map((word) => `D:reference line ${word},1`),
    ...across.map((_, i) => `D:long section ${i + 1},m`),
    ...["$", "$".repeat(72), ""],
  ].join("\n");
  const records = Array.from({ length: 201 }, (_, i) => [
    ...Object.values(line).map((channel) => channel(i / 2)),
    ...across.map((v) => height(i / 2, v)),
  ]);
  const isDouble = format[1] === "D";
  if (format[2] === "B") {
    const bytes = Buffer.from((isDouble ? Float64Array : Float32Array).from(records.flat()).buffer);
    return Buffer.concat([Buffer.from(header), isDouble ? bytes.swap64() : bytes.swap32()]);
  }
  const field = (value: number) => (Number.isNaN(value) ? "*missing*" : value.toFixed(7)).padStart(isDouble ? 20 : 10);
  const lines = records.flatMap((record) =>
    record
      .map(field)
      .join("")
      .match(/.{1,80}/g)!,
  );
  return Buffer.from(`${header}${lines.join("\n")}\n`);
}
