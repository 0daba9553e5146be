/** Keeps the chunks around the driven vehicle in the world, as entities, sends for those ahead, and drops the rest. */
import { addComponent, addEntity, query, removeEntity } from "bitecs";
import { hypot } from "../../math/portable.ts";
import { gridKey, type Chunk, type ChunkSource } from "../../world/terrain/chunks.ts";
import type { Entities } from "../world.ts";

/** Chunks are sent for this long before the vehicle would need them, s. */
const LOOK_AHEAD = 3;
/** It bounds the memory that tiny chunks take at speed. */
const MOST_CHUNKS_AHEAD = 8;

interface Place {
  column: number;
  row: number;
}

/** Rings of chunks around the vehicle's own. There is one, making 3 × 3, unless a chunk is shorter than its reach. */
export function ringsFor(chunkSize: number, reach: number): number {
  return Math.max(1, Math.ceil(reach / chunkSize));
}

export function placesAround(column: number, row: number, rings: number): Place[] {
  const side = 2 * rings + 1;
  return Array.from({ length: side * side }, (_, i) => {
    return { column: column - rings + (i % side), row: row - rings + Math.floor(i / side) };
  });
}

/** The chunks that have arrived, as the source that the simulation's ground reads. */
export class ResidentChunks implements ChunkSource {
  readonly size: number;
  readonly isPlane: boolean;
  private readonly entities: Entities;
  private readonly source: ChunkSource;
  private readonly rings: number;
  private readonly resident = new Map<number, Chunk>();
  /** The chunks in which the vehicle is, and to which the look-ahead last reached. */
  private centre = NaN;
  private goal = NaN;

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
    const goal = gridKey(Math.floor((x + velocityX * seconds) / size), Math.floor((y + velocityY * seconds) / size));
    if (hasMoved || goal !== this.goal) this.lookAhead(x, y, velocityX * seconds, velocityY * seconds);
    this.goal = goal;
    return true;
  }

  /** Wants what would be resident anywhere along a straight run, the nearest first. It never changes a result. */
  private lookAhead(x: number, y: number, runX: number, runY: number): void {
    const { size, source } = this;
    const steps = Math.ceil((4 * hypot(runX, runY)) / size) + 1;
    const wanted = new Set<number>();
    for (let step = 0; step <= steps; step++) {
      const centreColumn = Math.floor((x + (runX * step) / steps) / size);
      const centreRow = Math.floor((y + (runY * step) / steps) / size);
      for (const { column, row } of placesAround(centreColumn, centreRow, this.rings)) {
        wanted.add(gridKey(column, row));
        source.expect?.(column, row);
      }
    }
    source.keepOnly?.((column, row) => wanted.has(gridKey(column, row)));
  }

  private moveTo(centreColumn: number, centreRow: number): boolean {
    const { entities, resident, rings } = this;
    const { Chunk } = entities.components;
    const missing = placesAround(centreColumn, centreRow, rings)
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
