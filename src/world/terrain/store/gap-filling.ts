/**
 * Heights where a terrain file has none: in its holes, and beyond its edge.
 *
 * A gap takes the heights of the next coarser level, whose own gaps are filled in the same way, up to a level plain at
 * the data's mean height. What the data differs from that is carried a few cells into the gap, fading, so there is no
 * step at its rim. A sample's height depends only on its place and level, and so is the same in every window.
 */
import type { TerrainFile } from "./reader.ts";
import type { Frame, Window } from "./windows.ts";

/** Cells over which the data's own relief fades out, on each level. */
const FADE = 8;
/** With this many levels above the file's last, the plain begins one or two widths of the grid from its edge. */
const LEVELS_ABOVE = 4;

function widened({ level, west, south, columns, rows }: Frame): Frame {
  return { level, west: west - FADE, south: south - FADE, columns: columns + 2 * FADE, rows: rows + 2 * FADE };
}

function parentOf({ level, west, south, columns, rows }: Frame): Frame {
  const span = (first: number, count: number): number => ((first + count) >> 1) - (first >> 1) + 1;
  return {
    level: level + 1,
    west: west >> 1,
    south: south >> 1,
    columns: span(west, columns),
    rows: span(south, rows),
  };
}

/** Bilinear. A sample is on one of the parent's, between two, or amid four. */
function refined(coarse: Float64Array, parent: Frame, { west, south, columns, rows }: Frame): Float64Array {
  const heights = new Float64Array(columns * rows);
  for (let j = 0; j < rows; j++) {
    const below = (((south + j) >> 1) - parent.south) * parent.columns - parent.west;
    const above = below + ((south + j) & 1) * parent.columns;
    for (let i = 0; i < columns; i++) {
      const left = (west + i) >> 1;
      const right = (west + i + 1) >> 1;
      const sum = coarse[below + left] + coarse[below + right] + (coarse[above + left] + coarse[above + right]);
      heights[j * columns + i] = sum / 4;
    }
  }
  return heights;
}

/** Ring by ring, an unknown (NaN) takes the mean of its known neighbours, less a share that leaves 0 after FADE rings. */
function spread(relief: Float64Array, { columns, rows }: Frame): void {
  const around = [-columns - 1, -columns, -columns + 1, -1, 1, columns - 1, columns, columns + 1];
  const isTaken = new Uint8Array(relief.length).fill(1);
  let ring: number[] = [];
  for (let j = 0; j < rows; j++) {
    for (let i = 0; i < columns; i++) {
      const k = j * columns + i;
      if (!Number.isNaN(relief[k])) ring.push(k);
      else if (i > 0 && j > 0 && i < columns - 1 && j < rows - 1) isTaken[k] = 0;
    }
  }
  for (let left = FADE - 1; left > 0; left--) {
    const next: number[] = [];
    for (const k of ring) {
      for (const offset of around) {
        if (isTaken[k + offset] !== 0) continue;
        isTaken[k + offset] = 1;
        next.push(k + offset);
      }
    }
    const means = next.map((k) => {
      let sum = 0;
      let count = 0;
      for (const offset of around) {
        if (Number.isNaN(relief[k + offset])) continue;
        sum += relief[k + offset];
        count++;
      }
      return sum / count;
    });
    next.forEach((k, n) => (relief[k] = (means[n] * left) / (left + 1)));
    ring = next;
  }
}

async function meanHeight(file: TerrainFile): Promise<number> {
  const known = (await file.chunk(...file.coarsest)).heights.filter((height) => !Number.isNaN(height));
  return known.reduce((sum, height) => sum + height, 0) / Math.max(1, known.length);
}

/** Gives a window's heights with no gap left. */
export function gapFiller(
  file: TerrainFile,
  read: (frame: Frame) => Promise<Window>,
): (window: Window) => Promise<Float64Array> {
  let plain: number | undefined;

  async function baseUnder(frame: Frame): Promise<Float64Array> {
    const parent = parentOf(frame);
    if (parent.level < file.levels + LEVELS_ABOVE) return refined(await fill(await read(parent)), parent, frame);
    plain ??= await meanHeight(file);
    return new Float64Array(frame.columns * frame.rows).fill(plain);
  }

  async function fill(window: Window): Promise<Float64Array> {
    if (!window.heights.includes(NaN)) return window.heights;
    const frame = widened(window);
    const [{ heights: relief }, base] = await Promise.all([read(frame), baseUnder(frame)]);
    for (let k = 0; k < relief.length; k++) relief[k] -= base[k];
    spread(relief, frame);
    const heights = window.heights.slice();
    for (let j = 0, k = 0; j < window.rows; j++) {
      for (let at = (j + FADE) * frame.columns + FADE, i = 0; i < window.columns; i++, k++, at++) {
        if (Number.isNaN(heights[k])) heights[k] = base[at] + (relief[at] || 0);
      }
    }
    return heights;
  }

  return fill;
}
