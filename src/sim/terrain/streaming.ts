/** Keeps the 3 × 3 chunks around the driven vehicle in the world, as entities, and drops the rest. */
import { addComponent, addEntity, query, removeEntity } from "bitecs";
import type { Chunk, ChunkSource } from "../../world/terrain/chunks.ts";
import { gridKey } from "../../world/terrain/ground.ts";
import type { Entities } from "../world.ts";

export const RESIDENT_CHUNKS = 9;

/** The chunks that have arrived, as the source that the simulation's ground reads. */
export class ResidentChunks implements ChunkSource {
  readonly size: number;
  private readonly entities: Entities;
  private readonly source: ChunkSource;
  private readonly resident = new Map<number, Chunk>();
  private centre = NaN;

  constructor(entities: Entities, source: ChunkSource) {
    this.entities = entities;
    this.source = source;
    this.size = source.size;
  }

  chunk(column: number, row: number): Chunk | undefined {
    return this.resident.get(gridKey(column, row));
  }

  holds(x: number, y: number): boolean {
    return this.chunk(Math.floor(x / this.size), Math.floor(y / this.size)) !== undefined;
  }

  /** Centres on a place. While any chunk around it is late, this changes nothing and answers false. */
  follow(x: number, y: number): boolean {
    const column = Math.floor(x / this.size);
    const row = Math.floor(y / this.size);
    return gridKey(column, row) === this.centre || this.moveTo(column, row);
  }

  private moveTo(centreColumn: number, centreRow: number): boolean {
    const { entities, resident } = this;
    const { Chunk } = entities.components;
    const missing = [centreColumn - 1, centreColumn, centreColumn + 1]
      .flatMap((column) => [centreRow - 1, centreRow, centreRow + 1].map((row) => ({ column, row })))
      .filter(({ column, row }) => !this.chunk(column, row))
      .map((place) => ({ ...place, chunk: this.source.chunk(place.column, place.row) }));
    if (missing.some(({ chunk }) => !chunk)) return false;
    for (const entity of [...query(entities, [Chunk])]) {
      if (Math.abs(Chunk.column[entity] - centreColumn) <= 1 && Math.abs(Chunk.row[entity] - centreRow) <= 1) continue;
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
