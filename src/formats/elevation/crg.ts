/** OpenCRG roads: heights on a grid that follows a reference line. An import resamples them to east and north. */
import { clamp, lerp, segmentAt } from "../../math/scalar.ts";
import { InputError } from "../../world/parameters/input-error.ts";
import type { ByteSource } from "../../world/terrain/store/byte-source.ts";
import {
  blend,
  CHUNK_CELLS,
  CHUNK_SAMPLES,
  CHUNK_SIDE,
  chunkKey,
  chunksAlong,
  MAX_GRID_SIDE,
  type ChunkPlace,
  type Grid,
} from "../../world/terrain/store/grid.ts";
import type { Points } from "../../world/terrain/store/sampling.ts";
import { readCrgHeader } from "./crg-header.ts";
import { locate, pointBeside, referenceLine, seedFinder, type ReferenceLine, type RoadPoint } from "./crg-line.ts";
import { BLOCK_SECTIONS, readCrgRecords } from "./crg-records.ts";
import { MAX_CELLS, type Elevation, type SourceOptions } from "./elevation.ts";

/** A road whose samples can't lie on the grid gets cells this many times finer, within a budget of cells. */
const REFINEMENT = 4;
const CELL_BUDGET = 50e6;
/** An import carries the road's edge this many cells outward, so that each cell on the edge has four corners. */
const MARGIN_CELLS = 1.5;
/** A point this near to the road is on it, m. */
const TOLERANCE = 1e-6;
/** The road's middle is kept as points at least this far apart, m, and at most so many. */
const ROUTE_SPACING = 2;
const ROUTE_POINTS = 10_000;
const DEFAULTS = { heightStep: 0.0001, surface: "asphalt" } as const;

interface Road {
  line: ReferenceLine;
  /** Of each long section, from right to left. */
  offsets: number[];
  length: number;
  width: number;
}

function isMultiple(length: number, cell: number): boolean {
  return Math.abs(length - Math.round(length / cell) * cell) < TOLERANCE;
}

/** The cell that keeps the road's detail, and whether every sample of the road then lies on the grid. */
function naturalCell({ line, offsets, length, width }: Road): { cell: number; isAligned: boolean } {
  const finest = offsets.slice(1).reduce((least, v, i) => Math.min(least, v - offsets[i]), line.increment);
  const isConstant = (values: Float64Array): boolean =>
    values.every((value) => Math.abs(value - values[0]) < TOLERANCE);
  const fits = [line.increment, ...offsets.map((v) => v - offsets[0])].every((span) => isMultiple(span, finest));
  if (fits && (isConstant(line.x) || isConstant(line.y))) return { cell: finest, isAligned: true };
  return { cell: clamp(Math.sqrt((length * width) / CELL_BUDGET), finest / REFINEMENT, finest), isAligned: false };
}

function gridOver({ line, offsets }: Road, cell: number, margin: number): Grid {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < line.x.length; i++) {
    for (const v of [offsets[0], offsets.at(-1)!]) {
      const [x, y] = pointBeside(line, i, v);
      [west, south, east, north] = [Math.min(west, x), Math.min(south, y), Math.max(east, x), Math.max(north, y)];
    }
  }
  const samples = (span: number): number => Math.ceil((span + 2 * margin - TOLERANCE) / cell) + 1;
  const [columns, rows] = [samples(east - west), samples(north - south)];
  return { columns, rows, west: west - margin, south: south - margin, stepX: cell, stepY: cell };
}

/** The chunks that the road may touch, along it. Those are few of the grid's when the road winds. */
function placesAlong(name: string, road: Road, grid: Grid): ChunkPlace[] {
  const { line, offsets, length, width } = road;
  const cell = grid.stepX;
  if ((length * width) / (cell * cell) > MAX_CELLS || Math.max(grid.columns, grid.rows) > MAX_GRID_SIDE) {
    throw new InputError(
      `${name}: cells of ${cell} m would pass the limit of ${MAX_CELLS / 1e9} billion, or ${MAX_GRID_SIDE} a side. ` +
        "Give a larger --cell-size.",
    );
  }
  const size = cell * CHUNK_CELLS;
  const spacing = size / 8;
  const places = new Map<number, ChunkPlace>();
  for (let u = 0; u < length + spacing; u += spacing) {
    for (let v = 0; v < width + spacing; v += spacing) {
      const [x, y] = pointBeside(line, Math.min(u, length) / line.increment, offsets[0] + Math.min(v, width));
      for (let corner = 0; corner < 4; corner++) {
        const east = (x - grid.west) / size + (corner & 1) - 0.5;
        const north = (y - grid.south) / size + (corner >> 1) - 0.5;
        const column = clamp(Math.floor(east), 0, chunksAlong(grid.columns) - 1);
        const row = clamp(Math.floor(north), 0, chunksAlong(grid.rows) - 1);
        places.set(chunkKey(0, { column, row }), { column, row });
      }
    }
  }
  return [...places.values()];
}

function middleOf({ line, offsets, length }: Road, grid: Grid): [x: number, y: number][] {
  const steps = clamp(Math.floor(length / ROUTE_SPACING), 1, ROUTE_POINTS - 1);
  const toMillimetre = (metres: number): number => Math.round(1000 * metres) / 1000;
  return Array.from({ length: steps + 1 }, (_, i) => {
    const [x, y] = pointBeside(line, (i / steps) * (line.x.length - 1), (offsets[0] + offsets.at(-1)!) / 2);
    return [toMillimetre(x - grid.west), toMillimetre(y - grid.south)];
  });
}

export async function openCrg(source: ByteSource, options: SourceOptions): Promise<Elevation> {
  const { name } = source;
  const header = await readCrgHeader(source);
  const records = await readCrgRecords(source, header);
  if (header.hasModifiers)
    options.warn(`${name}: its modifiers and offsets are not applied. The road is read as stored.`);
  const { sections, channels } = header;
  const line = referenceLine(name, header, records);
  const offsets = sections.map(({ v }) => v);
  const [right, left] = [offsets[0], offsets.at(-1)!];
  const segments = records.count - 1;
  const road = { line, offsets, length: segments * line.increment, width: left - right };
  const { cell, isAligned } = options.cellSize ? { cell: options.cellSize, isAligned: false } : naturalCell(road);
  const gridMargin = isAligned ? 0 : MARGIN_CELLS * cell;
  const grid = gridOver(road, cell, gridMargin);
  const seedsNear = seedFinder(line, Math.max(-right, left) + 2 * gridMargin);
  const across = sections.map(({ v, channel }) => [v, channel] as const);

  /** Where the road crosses itself, the stretch whose reference line is nearest counts. */
  function onRoad(x: number, y: number, margin: number): RoadPoint | undefined {
    let best: RoadPoint | undefined;
    let least = margin + TOLERANCE;
    for (const seed of seedsNear(x, y)) {
      const point = locate(line, x, y, seed);
      if (!point) continue;
      const pastEnd = Math.max(-point.along, point.along - segments) * line.increment;
      const outside = Math.max(0, pastEnd, right - point.v, point.v - left);
      if (outside < least || (best && outside === least && Math.abs(point.v) < Math.abs(best.v))) {
        best = point;
        least = outside;
      }
    }
    return best;
  }

  function heightAcross(block: Float64Array, i: number, v: number): number {
    const j = segmentAt(across, v);
    const start = (i % BLOCK_SECTIONS) * channels.length;
    const share = (v - offsets[j]) / (offsets[j + 1] - offsets[j]);
    return blend(block[start + sections[j].channel], block[start + sections[j + 1].channel], share);
  }

  /** The grid's height, bilinear along and across the road, above the banked reference line. */
  async function heightsAt({ x, y }: Points, margin: number): Promise<Float64Array> {
    const heights = new Float64Array(x.length).fill(NaN);
    for (let k = 0; k < x.length; k++) {
      const point = onRoad(x[k], y[k], margin);
      if (!point) continue;
      const v = clamp(point.v, right, left);
      const i = clamp(Math.floor(point.along), 0, segments - 1);
      const share = clamp(point.along - i, 0, 1);
      const nearIndex = Math.floor(i / BLOCK_SECTIONS);
      const farIndex = Math.floor((i + 1) / BLOCK_SECTIONS);
      const near = records.blocks.peek(nearIndex) ?? (await records.blocks.get(nearIndex));
      const far = records.blocks.peek(farIndex) ?? (await records.blocks.get(farIndex));
      const base = lerp(line.z[i], line.z[i + 1], share) + v * lerp(line.banking[i], line.banking[i + 1], share);
      heights[k] = base + blend(heightAcross(near, i, v), heightAcross(far, i + 1, v), share);
    }
    return heights;
  }

  const samples = { x: new Float64Array(CHUNK_SAMPLES), y: new Float64Array(CHUNK_SAMPLES) };
  return {
    name,
    grid,
    units: { plan: 1, height: 1 },
    defaults: DEFAULTS,
    takesCellSize: true,
    road: middleOf(road, grid),
    places: () => placesAlong(name, road, grid),
    exactHeights: (points) => heightsAt(points, 0),
    heights({ column, row }) {
      for (let i = 0; i < CHUNK_SAMPLES; i++) {
        samples.x[i] = grid.west + (column * CHUNK_CELLS + (i % CHUNK_SIDE)) * cell;
        samples.y[i] = grid.south + (row * CHUNK_CELLS + Math.floor(i / CHUNK_SIDE)) * cell;
      }
      return heightsAt(samples, gridMargin);
    },
  };
}
