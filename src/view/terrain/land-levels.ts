/** The chunks of every level of a land that the view has asked for lately. */
import type { Bounds } from "../../math/plane.ts";
import { ChunkCache } from "../../world/terrain/chunk-cache.ts";
import { chunksUnder, gridKey, type Land } from "../../world/terrain/chunks.ts";

/** Chunks kept: 28 MB of a terrain file's. */
export const MOST_CHUNKS = 160;

export type Arrival = "here" | "late" | "broken";

export class LandLevels {
  readonly land: Land;
  readonly caches: ChunkCache[];
  /** What was last found wrong with a chunk that was needed. */
  fault: unknown;
  /** Those that are kept, with the longest unused first. */
  private readonly used = new Set<string>();

  constructor(land: Land) {
    this.land = land;
    this.caches = Array.from({ length: land.levels }, (_, level) => new ChunkCache(land, level));
  }

  /** Sends for the chunks of an area, and says whether a ground on that level can be asked about it now. */
  need(level: number, area: Bounds): Arrival {
    const cache = this.caches[level];
    let arrival: Arrival = "here";
    for (const [column, row] of chunksUnder(cache.size, area)) {
      const key = `${level} ${gridKey(column, row)}`;
      this.used.delete(key);
      this.used.add(key);
      try {
        if (!cache.chunk(column, row)) arrival = "late";
      } catch (fault) {
        this.fault = fault;
        return "broken";
      }
    }
    return arrival;
  }

  /** Lets go of the longest unused chunks. */
  trim(): void {
    const { used } = this;
    if (used.size <= MOST_CHUNKS) return;
    for (const key of used) if (used.size > MOST_CHUNKS) used.delete(key);
    this.caches.forEach((cache, level) =>
      cache.keepOnly((column, row) => used.has(`${level} ${gridKey(column, row)}`)),
    );
  }

  async arrival(): Promise<void> {
    await Promise.all(this.caches.map((cache) => cache.arrival()));
  }
}
