/** Line plots as inline SVG. */
import { markup, type Markup } from "./page.ts";

export interface Line {
  name: string;
  /** Rising. */
  x: ArrayLike<number>;
  y: ArrayLike<number>;
}

export interface Axis {
  label: string;
  logarithmic?: boolean;
  /** Values that it shows whatever the lines hold. */
  including?: readonly number[];
}

export interface Plot {
  x: Axis;
  y: Axis;
  lines: readonly Line[];
  /** Faint lines behind the others, each named just under its start. They don't widen the axes. */
  guides?: readonly Line[];
  height?: number;
}

interface Scale {
  place(value: number): number;
  ticks: { value: number; text: string }[];
}

const WIDTH = 920;
const MARGIN = { left: 76, right: 24, top: 10, bottom: 44 };
/** Told apart with any kind of colour vision. */
const COLOURS = ["#0b63a8", "#d9650a", "#1a936f", "#a0489a"];
const PIXELS_PER_TICK = { x: 90, y: 40 };
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

function powerOfTen(exponent: number): string {
  if (Math.abs(exponent) <= 2) return String(Number(`1e${exponent}`));
  return `10${String(exponent)
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`;
}

/** Widens the range to round values, and maps it from one pixel to another. */
function scaleOf(axis: Axis, lists: readonly ArrayLike<number>[], from: number, to: number, pitch: number): Scale {
  const warp = axis.logarithmic ? Math.log10 : (value: number): number => value;
  let least = Infinity;
  let most = -Infinity;
  for (const values of [...lists, axis.including ?? []]) {
    for (let i = 0; i < values.length; i++) {
      least = Math.min(least, warp(values[i]));
      most = Math.max(most, warp(values[i]));
    }
  }
  const isLevel = most - least < 1e-6;
  const rough = ((isLevel ? 2 : most - least) * pitch) / Math.abs(to - from);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const round = decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
  const step = axis.logarithmic ? Math.max(1, round) : round;
  const first = Math.floor((least - Number(isLevel)) / step + 1e-6);
  const last = Math.ceil((most + Number(isLevel)) / step - 1e-6);
  return {
    place: (value) => from + ((warp(value) / step - first) / (last - first)) * (to - from),
    ticks: Array.from({ length: last - first + 1 }, (_, i) => {
      const tick = Number(((first + i) * step).toPrecision(12));
      if (axis.logarithmic) return { value: 10 ** tick, text: powerOfTen(tick) };
      return { value: tick, text: String(tick).replace("-", "−") };
    }),
  };
}

/** Of the points in one column of pixels, only the lowest and the highest are drawn, so no peak is lost. */
function pointsOf({ x, y }: Line, across: Scale, up: Scale): string {
  const points: string[] = [];
  for (let first = 0, next = 0; first < x.length; first = next) {
    const column = Math.round(across.place(x[first]));
    let lowest = first;
    let highest = first;
    for (; next < x.length && Math.round(across.place(x[next])) === column; next++) {
      if (y[next] < y[lowest]) lowest = next;
      if (y[next] > y[highest]) highest = next;
    }
    for (const i of new Set([Math.min(lowest, highest), Math.max(lowest, highest)])) {
      points.push(`${across.place(x[i]).toFixed(1)},${up.place(y[i]).toFixed(1)}`);
    }
  }
  return points.join(" ");
}

export function plot({ x, y, lines, guides = [], height = 240 }: Plot): Markup {
  const { left, top } = MARGIN;
  const right = WIDTH - MARGIN.right;
  const bottom = height - MARGIN.bottom;
  const across = scaleOf(
    x,
    lines.map((line) => line.x),
    left,
    right,
    PIXELS_PER_TICK.x,
  );
  const up = scaleOf(
    y,
    lines.map((line) => line.y),
    bottom,
    top,
    PIXELS_PER_TICK.y,
  );
  const colourOf = (i: number): string => COLOURS[i % COLOURS.length];
  const columns = across.ticks.map(({ value, text }) => {
    const at = across.place(value).toFixed(1);
    return markup`<path d="M${at} ${top}V${bottom}" stroke="#e6eaee"/><text x="${at}" y="${bottom + 17}" text-anchor="middle">${text}</text>`;
  });
  const rows = up.ticks.map(({ value, text }) => {
    const at = up.place(value).toFixed(1);
    return markup`<path d="M${left} ${at}H${right}" stroke="#e6eaee"/><text x="${left - 7}" y="${at}" dy="4" text-anchor="end">${text}</text>`;
  });
  const faint = guides.map((guide) => {
    const name = markup`<text x="${across.place(guide.x[0]).toFixed(1)}" y="${up.place(guide.y[0]).toFixed(1)}" dx="-4" dy="13" text-anchor="end">${guide.name}</text>`;
    return markup`<polyline points="${pointsOf(guide, across, up)}" fill="none" stroke="#9aa5b1" stroke-dasharray="4 3"/>${name}`;
  });
  const strokes = lines.map((line, i) => {
    return markup`<polyline points="${pointsOf(line, across, up)}" fill="none" stroke="${colourOf(i)}" stroke-width="1.3" stroke-linejoin="round" opacity="0.85"/>`;
  });
  const keys = lines.map(({ name }, i) => markup`<span><i style="color:${colourOf(i)}"></i>${name}</span>`);
  const frame = markup`x="${left}" y="${top}" width="${right - left}" height="${bottom - top}"`;
  return markup`${lines.length > 1 ? markup`<p class="legend note">${keys}</p>` : ""}
<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${y.label} against ${x.label}">${columns}${rows}
<svg ${frame} viewBox="${left} ${top} ${right - left} ${bottom - top}">${faint}${strokes}</svg>
<rect ${frame} fill="none" stroke="#9aa5b1"/>
<text x="${(left + right) / 2}" y="${height - 6}" text-anchor="middle">${x.label}</text>
<text transform="translate(14 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">${y.label}</text>
</svg>`;
}
