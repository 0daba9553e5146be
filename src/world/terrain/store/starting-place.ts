/** Where a drive on a terrain file begins if nobody has said: on gentle ground with data, near the middle. */
import type { Placement } from "../../../math/plane.ts";
import { cos, hypot, sin } from "../../../math/portable.ts";
import { REACH } from "../../parameters/fields.ts";
import { InputError } from "../../parameters/input-error.ts";
import { CHUNK_CELLS, CHUNK_SIDE } from "./grid.ts";
import type { TerrainFile } from "./reader.ts";
import { windowReader, type Window } from "./windows.ts";

/** Slopes are judged over cells no shorter than this, m, and this many of them to each side. */
const LEAST_CELL = 1;
const FOOTPRINT = 3;
/** A gap counts as a slope this steep. */
const GAP_SLOPE = 2;
/** The slope that it is worth to be at the aim, rather than at the edge of the window or of the grid. */
const NEARNESS = 0.3;
const HEADINGS = 16;
/** The way ahead is judged this far, in cells. */
const AHEAD = 40;

interface Survey extends Window {
  cellEast: number;
  cellNorth: number;
}

/** Of the cell that has this sample at its south-west corner. */
function slopeAt({ heights, columns, rows, cellEast, cellNorth }: Survey, i: number, j: number): number {
  if (i < 0 || j < 0 || i >= columns - 1 || j >= rows - 1) return GAP_SLOPE;
  const k = j * columns + i;
  const slope = hypot((heights[k + 1] - heights[k]) / cellEast, (heights[k + columns] - heights[k]) / cellNorth);
  return slope < GAP_SLOPE ? slope : GAP_SLOPE;
}

/** The sample with data that best combines gentle surroundings with nearness to the aim, in metres. */
function gentlest(survey: Survey, [aimX, aimY]: number[], [spanX, spanY]: number[]): number[] {
  const { west, south, columns, rows, cellEast, cellNorth } = survey;
  const slopes = survey.heights.map((_, k) => slopeAt(survey, k % columns, Math.floor(k / columns)));
  const reachX = Math.min(spanX, CHUNK_CELLS * cellEast) / 2;
  const reachY = Math.min(spanY, CHUNK_CELLS * cellNorth) / 2;
  const side = 2 * FOOTPRINT;
  let best = [aimX, aimY];
  let least = Infinity;
  for (let j = FOOTPRINT; j < rows - FOOTPRINT; j++) {
    for (let i = FOOTPRINT; i < columns - FOOTPRINT; i++) {
      const x = (west + i) * cellEast;
      const y = (south + j) * cellNorth;
      if (Number.isNaN(survey.heights[j * columns + i]) || Math.max(x, y) > REACH) continue;
      let sum = 0;
      for (let n = 0; n < side * side; n++) {
        sum += slopes[(j - FOOTPRINT + Math.floor(n / side)) * columns + i - FOOTPRINT + (n % side)];
      }
      const away = hypot((x - aimX) / reachX, (y - aimY) / reachY);
      const cost = sum / (side * side) + NEARNESS * away * away;
      if (cost < least) [best, least] = [[x, y], cost];
    }
  }
  return best;
}

/** The heading with the gentlest way ahead, where near ground counts most. */
function gentlestHeading(survey: Survey): number {
  const middle = CHUNK_CELLS / 2;
  const headings = Array.from({ length: HEADINGS }, (_, n) => (2 * Math.PI * n) / HEADINGS);
  const shorter = Math.min(survey.cellEast, survey.cellNorth);
  const costs = headings.map((heading) => {
    let cost = 0;
    for (let step = 1; step <= AHEAD; step++) {
      const i = Math.floor(middle + (step * shorter * cos(heading)) / survey.cellEast);
      const j = Math.floor(middle + (step * shorter * sin(heading)) / survey.cellNorth);
      cost += slopeAt(survey, i, j) * (AHEAD + 1 - step);
    }
    return cost;
  });
  return headings[costs.indexOf(Math.min(...costs))];
}

export async function startingPlace(file: TerrainFile): Promise<Placement> {
  const { grid, cellEast, cellNorth } = file.header;
  const read = windowReader(file);
  async function surveyAround([x, y]: number[], level: number): Promise<Survey> {
    const cells = { cellEast: cellEast * (1 << level), cellNorth: cellNorth * (1 << level) };
    const west = Math.round(x / cells.cellEast) - CHUNK_CELLS / 2;
    const south = Math.round(y / cells.cellNorth) - CHUNK_CELLS / 2;
    return { ...cells, ...(await read({ level, west, south, columns: CHUNK_SIDE, rows: CHUNK_SIDE })) };
  }
  let finest = 0;
  while (Math.min(cellEast, cellNorth) * (1 << finest) < LEAST_CELL) finest++;
  const spans = [(grid.columns - 1) * cellEast, (grid.rows - 1) * cellNorth].map((span) => Math.min(span, REACH));
  let place = spans.map((span) => span / 2);
  // Each level looks more closely around the place that the one above it chose.
  for (let level = Math.max(finest, file.levels); level >= finest; level--) {
    place = gentlest(await surveyAround(place, level), place, spans);
  }
  const survey = await surveyAround(place, finest);
  if (spans.includes(REACH) && Number.isNaN(survey.heights[(CHUNK_CELLS / 2) * (CHUNK_SIDE + 1)])) {
    throw new InputError(
      `${file.name}: no heights were found within ${REACH / 1000} km of its south-west corner, where a drive must begin. ` +
        "Crop the source to the land that you want, and import it again.",
    );
  }
  return { x: place[0], y: place[1], heading: gentlestHeading(survey) };
}
