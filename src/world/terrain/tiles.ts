/** Finds the shapes and features near a point, however many the scene has. */
import { boundsOf, overlap, type Bounds } from "../../math/plane.ts";
import { gridKey } from "./chunks.ts";
import { coverOf, footprintOf, isCovering, type Cover, type Feature } from "./features.ts";
import { Outline } from "./outline.ts";
import { STEP_REACH } from "./points.ts";
import { roughnessCode, SMOOTH, type RoughnessKinds } from "./roughness/kinds.ts";
import { mouldOf, shapeBounds, type Mould, type Shape } from "./shapes.ts";
import { surfaceCode } from "./surfaces.ts";

const TILE = 16;
const MAX_TILES = 4096;

/** Bounds are wider than the thing itself by STEP_REACH. */
interface PlacedShape extends Bounds {
  mould: Mould;
}

export interface PlacedFeature extends Bounds {
  feature: Feature;
  surface: number;
  roughness: number;
  soilDepth: number | undefined;
  /** Only a raised feature has one. */
  cover: Cover | undefined;
}

export interface Tile {
  shapes: PlacedShape[];
  features: { placed: PlacedFeature; outline: Outline }[];
}

export class Tiles {
  private readonly shapes: PlacedShape[];
  private readonly features: PlacedFeature[];
  /** Those that have been asked about. */
  private readonly tiles = new Map<number, Tile>();
  private lastKey = NaN;
  private last: Tile = { shapes: [], features: [] };

  constructor(shapes: readonly Shape[], features: readonly Feature[], kinds: RoughnessKinds) {
    this.shapes = shapes.map((shape) => ({ ...shapeBounds(shape, STEP_REACH), mould: mouldOf(shape) }));
    this.features = features.map((feature) => ({
      ...boundsOf(footprintOf(feature), STEP_REACH),
      feature,
      surface: surfaceCode(feature.surface),
      roughness: isCovering(feature) && feature.roughness ? roughnessCode(kinds, feature.roughness) : SMOOTH,
      soilDepth: isCovering(feature) ? feature.soilDepth : undefined,
      cover: isCovering(feature) ? undefined : coverOf(feature),
    }));
  }

  at(x: number, y: number): Tile {
    const column = Math.floor(x / TILE);
    const row = Math.floor(y / TILE);
    const key = gridKey(column, row);
    if (key !== this.lastKey) this.last = this.tiles.get(key) ?? this.fill(column, row);
    this.lastKey = key;
    return this.last;
  }

  private fill(column: number, row: number): Tile {
    const bounds = { west: column * TILE, south: row * TILE, east: (column + 1) * TILE, north: (row + 1) * TILE };
    const tile = {
      shapes: this.shapes.filter((shape) => overlap(shape, bounds)),
      features: this.features
        .filter((placed) => overlap(placed, bounds))
        .map((placed) => ({ placed, outline: new Outline(placed.feature, bounds) }))
        .filter(({ placed, outline }) => placed.cover || outline.reachesTile),
    };
    if (this.tiles.size >= MAX_TILES) this.tiles.clear();
    this.tiles.set(gridKey(column, row), tile);
    return tile;
  }
}
