import { gridKey, type Chunk, type ChunkSource, type Land } from "./chunks.ts";

interface Slot {
  column: number;
  row: number;
  chunk?: Chunk;
  /** What went wrong. It is thrown only to one who needs the chunk. */
  fault?: unknown;
}

/** Holds the chunks of one level that have been asked for, until it is told which to keep. */
export class ChunkCache implements ChunkSource {
  readonly size: number;
  readonly isPlane: boolean;
  private readonly land: Land;
  private readonly level: number;
  private readonly slots = new Map<number, Slot>();
  private readonly pending = new Set<Promise<unknown>>();

  constructor(land: Land, level = 0) {
    this.land = land;
    this.level = level;
    this.size = land.size * (1 << level);
    this.isPlane = land.isPlane;
  }

  /** Chunks held or on their way. */
  get count(): number {
    return this.slots.size;
  }

  chunk(column: number, row: number): Chunk | undefined {
    const slot = this.slots.get(gridKey(column, row)) ?? this.sendFor(column, row);
    if (slot.fault) throw slot.fault;
    return slot.chunk;
  }

  /** Sends for a chunk that may be needed soon. */
  expect(column: number, row: number): void {
    if (!this.slots.has(gridKey(column, row))) this.sendFor(column, row);
  }

  keepOnly(isWanted: (column: number, row: number) => boolean): void {
    for (const [key, { column, row }] of this.slots) if (!isWanted(column, row)) this.slots.delete(key);
  }

  /** Resolves once all that has been sent for has come or failed. */
  async arrival(): Promise<void> {
    await Promise.all(this.pending);
  }

  /**
   * Readies the cache for `work`, which asks about the same places whatever their heights. It is rehearsed on level
   * land, and the chunks that it asked for are fetched.
   */
  async fetchFor(work: (chunks: ChunkSource) => unknown): Promise<void> {
    const level: Chunk = {
      cells: 1,
      heights: new Float64Array(4),
      surfaces: new Uint8Array(4),
      roughness: new Uint8Array(4),
    };
    const chunk = (column: number, row: number): Chunk => {
      this.expect(column, row);
      return level;
    };
    work({ size: this.size, isPlane: this.isPlane, chunk });
    await this.arrival();
  }

  private sendFor(column: number, row: number): Slot {
    const slot: Slot = { column, row };
    const loaded = this.land.load(this.level, column, row);
    this.slots.set(gridKey(column, row), slot);
    if (loaded instanceof Promise) {
      const settled: Promise<unknown> = loaded
        .then(
          (chunk) => (slot.chunk = chunk),
          (fault: unknown) => (slot.fault = fault),
        )
        .then(() => this.pending.delete(settled));
      this.pending.add(settled);
    } else slot.chunk = loaded;
    return slot;
  }
}
