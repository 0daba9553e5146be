/** Keeps the chunks around the driven vehicle in the world, as entities, sends for those ahead, and drops the rest. */
import { addComponent, addEntity, query, removeEntity } from "bitecs";
import { hypot } from "../../math/portable.ts";
import { lerp } from "../../math/scalar.ts";
import { gridKey, type Chunk, type ChunkSource } from "../../world/terrain/chunks.ts";
import type { Entities } from "../world.ts";

/** Chunks are sent for this long before the vehicle would need them, s. */
const LOOK_AHEAD = 3;
/** It bounds the memory that tiny chunks take at speed. */
const MOST_CHUNKS_AHEAD = 8;

/**
 * A vehicle near a border may swerve over it, so chunks are sent for as if it were this share of a chunk further on every
 * side. They are kept for a wider margin, or driving along the narrow one would load and drop them by turns.
 */
export const SENDING_MARGIN = 0.2;
const KEEPING_MARGIN = 0.4;

interface Run {
  x: number;
  y: number;
  goalX: number;
  goalY: number;
}

interface Place {
  column: number;
  row: number;
}

/** Rings of chunks around the vehicle's own. There is one, making 3 × 3, unless a chunk is shorter than its reach. */
export function ringsFor(chunkSize: number, reach: number): number {
  return Math.max(1, Math.ceil(reach / chunkSize));
}

/** The chunks that a square reaches into. Its centre and half its side are counted in chunks. */
export function placesNear(east: number, north: number, reach: number): Place[] {
  const places: Place[] = [];
  for (let row = Math.floor(north - reach); row <= north + reach; row++) {
    for (let column = Math.floor(east - reach); column <= east + reach; column++) places.push({ column, row });
  }
  return places;
}

/** The chunks that have arrived, as the source that the simulation's ground reads. */
export class ResidentChunks implements ChunkSource {
  readonly size: number;
  readonly isPlane: boolean;
  private readonly entities: Entities;
  private readonly source: ChunkSource;
  private readonly rings: number;
  private readonly resident = new Map<number, Chunk>();
  /** The chunk in which the vehicle is. */
  private centre = NaN;
  /** Along which it last looked ahead. */
  private readonly run: Run = { x: 0.5, y: 0.5, goalX: 0.5, goalY: 0.5 };

  constructor(entities: Entities, source: ChunkSource, rings: number) {
    this.entities = entities;
    this.source = source;
    this.rings = rings;
    this.size = source.size;
    this.isPlane = source.isPlane;
  }

  chunk(column: number, row: number): Chunk | undefined {
    return this.resident.get(gridKey(column, row));
  }

  holds(x: number, y: number): boolean {
    return this.chunk(Math.floor(x / this.size), Math.floor(y / this.size)) !== undefined;
  }

  /** Centres on a place. While any chunk around it is late, this changes nothing and answers false. */
  follow(x: number, y: number, velocityX = 0, velocityY = 0): boolean {
    const { size } = this;
    const column = Math.floor(x / size);
    const row = Math.floor(y / size);
    const hasMoved = gridKey(column, row) !== this.centre;
    if (hasMoved && !this.moveTo(column, row)) return false;
    const seconds = Math.min(LOOK_AHEAD, (MOST_CHUNKS_AHEAD * size) / hypot(velocityX, velocityY));
    const goalX = x + velocityX * seconds;
    const goalY = y + velocityY * seconds;
    const { run } = this;
    const drift = Math.max(hypot(x - run.x, y - run.y), hypot(goalX - run.goalX, goalY - run.goalY));
    if (hasMoved || drift > (SENDING_MARGIN * size) / 2) this.lookAhead(Object.assign(run, { x, y, goalX, goalY }));
    return true;
  }

  /** Wants what would be resident anywhere near a straight run, the nearest first. It never changes a result. */
  private lookAhead({ x, y, goalX, goalY }: Run): void {
    const { size, source, rings } = this;
    const steps = Math.ceil(hypot(goalX - x, goalY - y) / (SENDING_MARGIN * size)) + 1;
    const kept = new Set<number>();
    for (let step = 0; step <= steps; step++) {
      const east = lerp(x, goalX, step / steps) / size;
      const north = lerp(y, goalY, step / steps) / size;
      for (const { column, row } of placesNear(east, north, rings + SENDING_MARGIN)) source.expect?.(column, row);
      for (const { column, row } of placesNear(east, north, rings + KEEPING_MARGIN)) kept.add(gridKey(column, row));
    }
    source.keepOnly?.((column, row) => kept.has(gridKey(column, row)));
  }

  private moveTo(centreColumn: number, centreRow: number): boolean {
    const { entities, resident, rings } = this;
    const { Chunk } = entities.components;
    const missing = placesNear(centreColumn, centreRow, rings)
      .filter(({ column, row }) => !this.chunk(column, row))
      .map((place) => ({ ...place, chunk: this.source.chunk(place.column, place.row) }));
    if (missing.some(({ chunk }) => !chunk)) return false;
    for (const entity of [...query(entities, [Chunk])]) {
      const away = Math.max(Math.abs(Chunk.column[entity] - centreColumn), Math.abs(Chunk.row[entity] - centreRow));
      if (away <= rings) continue;
      resident.delete(gridKey(Chunk.column[entity], Chunk.row[entity]));
      removeEntity(entities, entity);
    }
    for (const { column, row, chunk } of missing) {
      const entity = addEntity(entities);
      addComponent(entities, entity, Chunk);
      Chunk.column[entity] = column;
      Chunk.row[entity] = row;
      resident.set(gridKey(column, row), chunk as Chunk);
    }
    this.centre = gridKey(centreColumn, centreRow);
    return true;
  }
}
