/** The one ground. Wheels, props and meshes all ask it, so what is felt is what is seen. */
import { boundsOf, type Bounds } from "../../math/plane.ts";
import type { Chunk, ChunkSource } from "./chunks.ts";
import { footprintOf, shapeOf, type Feature, type Relief, type Shape } from "./features.ts";
import { SURFACE_NAMES, SURFACES } from "./surfaces.ts";

/** A batch for the geometry call: the caller fills x and y, and the ground fills the rest. */
export class GroundPoints {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly height: Float64Array;
  readonly normalX: Float64Array;
  readonly normalY: Float64Array;
  readonly normalZ: Float64Array;
  readonly surface: Uint8Array;
  /** 0 where the ground is sure to have no step within STEP_REACH of the point. */
  readonly nearStep: Uint8Array;

  constructor(capacity: number) {
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.height = new Float64Array(capacity);
    this.normalX = new Float64Array(capacity);
    this.normalY = new Float64Array(capacity);
    this.normalZ = new Float64Array(capacity);
    this.surface = new Uint8Array(capacity);
    this.nearStep = new Uint8Array(capacity);
  }
}

/** A batch for the forces call: the caller fills surface and load (N), and the ground fills the rest. */
export class LoadedPoints {
  readonly surface: Uint8Array;
  readonly load: Float64Array;
  /** The factor on a tyre's own peak friction. */
  readonly grip: Float64Array;
  /** The ground's resistance to rolling, N. */
  readonly resistance: Float64Array;

  constructor(capacity: number) {
    this.surface = new Uint8Array(capacity);
    this.load = new Float64Array(capacity);
    this.grip = new Float64Array(capacity);
    this.resistance = new Float64Array(capacity);
  }
}

const STEP_REACH = 2.5;
const TILE = 16;
const MAX_TILES = 4096;
const SURFACE_BY_CODE = SURFACE_NAMES.map((name) => SURFACES[name]);

interface PlacedShape extends Shape, Bounds {}

/** One whole number for a place on a grid. */
export function gridKey(column: number, row: number): number {
  return column * 0x100000 + row;
}

export class Ground {
  private readonly chunks: ChunkSource;
  private readonly shapes: PlacedShape[];
  /** The shapes near each tile that has been asked about. */
  private readonly tiles = new Map<number, PlacedShape[]>();
  private readonly relief: Relief = { height: 0.5, slopeX: 0.5, slopeY: 0.5 };
  private readonly single = new GroundPoints(1);

  constructor(chunks: ChunkSource, features: readonly Feature[]) {
    this.chunks = chunks;
    this.shapes = features.map((feature) => ({ ...shapeOf(feature), ...boundsOf(footprintOf(feature), STEP_REACH) }));
  }

  /** Height, normal and surface at the first `count` points. Their chunks must have arrived. */
  geometry(points: GroundPoints, count: number): void {
    for (let i = 0; i < count; i++) {
      this.sampleLand(points, i);
      this.addFeatures(points, i);
      // Both leave the slope (∂z/∂x, ∂z/∂y) in the normal's place.
      const slopeX = points.normalX[i];
      const slopeY = points.normalY[i];
      const up = 1 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
      points.normalX[i] = -slopeX * up;
      points.normalY[i] = -slopeY * up;
      points.normalZ[i] = up;
    }
  }

  /** How the ground answers the first `count` loaded points. */
  forces(points: LoadedPoints, count: number): void {
    for (let i = 0; i < count; i++) {
      const surface = SURFACE_BY_CODE[points.surface[i]];
      points.grip[i] = surface.grip;
      points.resistance[i] = surface.rollingResistance * points.load[i];
    }
  }

  /** The geometry call for one point. The answer is good until the next call. */
  at(x: number, y: number): GroundPoints {
    this.single.x[0] = x;
    this.single.y[0] = y;
    this.geometry(this.single, 1);
    return this.single;
  }

  heightAt(x: number, y: number): number {
    return this.at(x, y).height[0];
  }

  private chunkAt(column: number, row: number): Chunk {
    const chunk = this.chunks.chunk(column, row);
    if (!chunk) throw new Error(`The ground was asked about chunk (${column}, ${row}) before it arrived.`);
    return chunk;
  }

  /** Bilinear between the four samples around the point. */
  private sampleLand(points: GroundPoints, i: number): void {
    const { size } = this.chunks;
    const column = Math.floor(points.x[i] / size);
    const row = Math.floor(points.y[i] / size);
    const { cells, heights, surfaces } = this.chunkAt(column, row);
    const east = (points.x[i] / size - column) * cells;
    const north = (points.y[i] / size - row) * cells;
    const cellEast = Math.min(Math.floor(east), cells - 1);
    const cellNorth = Math.min(Math.floor(north), cells - 1);
    const u = east - cellEast;
    const v = north - cellNorth;
    const southWest = cellNorth * (cells + 1) + cellEast;
    const northWest = southWest + cells + 1;
    const riseEast = heights[southWest + 1] - heights[southWest];
    const riseNorth = heights[northWest] - heights[southWest];
    const twist = heights[northWest + 1] - heights[northWest] - riseEast;
    points.height[i] = heights[southWest] + u * riseEast + v * riseNorth + u * v * twist;
    points.normalX[i] = ((riseEast + v * twist) * cells) / size;
    points.normalY[i] = ((riseNorth + u * twist) * cells) / size;
    points.surface[i] = surfaces[(v < 0.5 ? southWest : northWest) + (u < 0.5 ? 0 : 1)];
  }

  private addFeatures(points: GroundPoints, i: number): void {
    const { relief } = this;
    const x = points.x[i];
    const y = points.y[i];
    let height = 0;
    let slopeX = 0;
    let slopeY = 0;
    points.nearStep[i] = 0;
    for (const shape of this.shapesNear(Math.floor(x / TILE), Math.floor(y / TILE))) {
      if (x < shape.west || x > shape.east || y < shape.south || y > shape.north) continue;
      if (shape.raised) points.nearStep[i] = 1;
      if (!shape.covers(x, y, relief) || relief.height < height) continue;
      ({ height, slopeX, slopeY } = relief);
      points.surface[i] = shape.surface;
    }
    points.height[i] += height;
    points.normalX[i] += slopeX;
    points.normalY[i] += slopeY;
  }

  private shapesNear(column: number, row: number): PlacedShape[] {
    return this.tiles.get(gridKey(column, row)) ?? this.fillTile(column, row);
  }

  private fillTile(column: number, row: number): PlacedShape[] {
    const west = column * TILE;
    const south = row * TILE;
    const shapes = this.shapes.filter(
      (shape) => shape.east >= west && shape.west <= west + TILE && shape.north >= south && shape.south <= south + TILE,
    );
    if (this.tiles.size >= MAX_TILES) this.tiles.clear();
    this.tiles.set(gridKey(column, row), shapes);
    return shapes;
  }
}
