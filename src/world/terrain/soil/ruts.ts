/**
 * How far the soil has been pressed down, in square cells. Cells are kept as 16-bit steps in blocks of 16 × 16, and a
 * block exists only where something has pressed. Cell (0, 0) has its centre at the origin.
 */
import { mix } from "../../../math/random.ts";
import { gridKey } from "../chunks.ts";
import { bilinear, type Relief } from "../relief.ts";

/** One step of depth, m. */
export const RUT_STEP = 0.00002;
export const MAX_RUT_DEPTH = 1.3;

const BLOCK_BITS = 4;
export const BLOCK_SIDE = 1 << BLOCK_BITS;
export const BLOCK_CELLS = BLOCK_SIDE * BLOCK_SIDE;
const WITHIN = BLOCK_SIDE - 1;

/** Memory grows by slabs of this many blocks, and is never copied. */
const SLAB_BLOCKS = 256;

/** Copies of some blocks, as buffers that a worker can transfer. */
export interface RutBlocks {
  /** The column and the row of each, counted in blocks. */
  places: Int32Array;
  /** BLOCK_CELLS depths in steps for each, east and then north. */
  depths: Uint16Array;
}

/** Follows the changes to the ruts. */
export interface RutWatch {
  /** The blocks that have changed since the last call, or at first all of them. */
  take(): RutBlocks;
}

class Slab {
  readonly places = new Int32Array(2 * SLAB_BLOCKS);
  readonly depths = new Uint16Array(SLAB_BLOCKS * BLOCK_CELLS);
}

const UNTOUCHED = new Uint16Array(BLOCK_CELLS);

export class Ruts {
  /** Side of a cell, m. */
  readonly cell: number;
  /** Σ depth × a hash of the cell's place, in 32 bits. It is kept as cells change, so asking costs nothing. */
  digest = 0;
  /** Each block's number, by its place. */
  private readonly numbers = new Map<number, number>();
  private readonly slabs: Slab[] = [];
  private readonly watches: Set<number>[] = [];

  // The block that was last looked up: its place, and where its cells are.
  private blockColumn = 0;
  private blockRow = 0;
  private depths: Uint16Array = UNTOUCHED;
  private start = 0;
  /** Whether every watch knows that it has changed. */
  private isNoted = false;

  constructor(cell: number) {
    this.cell = cell;
  }

  get blocks(): number {
    return this.numbers.size;
  }

  /** In steps. */
  depthOf(column: number, row: number): number {
    const at = this.find(column, row);
    return this.depths[at];
  }

  setDepth(column: number, row: number, steps: number): void {
    let at = this.find(column, row);
    if (this.depths[at] === steps) return;
    if (!this.isNoted) {
      const number = this.numbers.get(gridKey(this.blockColumn, this.blockRow)) ?? this.addBlock();
      for (const changed of this.watches) changed.add(number);
      this.point(number);
      this.isNoted = true;
      at = this.find(column, row);
    }
    this.digest = (this.digest + Math.imul(steps - this.depths[at], mix(Math.imul(column, 0x9e3779b1) + row) | 1)) | 0;
    this.depths[at] = steps;
  }

  /** The ruts as a height, which is 0 or less: bilinear between the centres of cells. */
  reliefAt(x: number, y: number, out: Relief): Relief {
    const { cell } = this;
    const column = Math.floor(x / cell);
    const row = Math.floor(y / cell);
    const southWest = -RUT_STEP * this.depthOf(column, row);
    const southEast = -RUT_STEP * this.depthOf(column + 1, row);
    const northWest = -RUT_STEP * this.depthOf(column, row + 1);
    const northEast = -RUT_STEP * this.depthOf(column + 1, row + 1);
    return bilinear(out, southWest, southEast, northWest, northEast, x / cell - column, y / cell - row, cell);
  }

  /** Overwrites blocks with copies that a watch gave. */
  write({ places, depths }: RutBlocks): void {
    for (let i = 0; i < depths.length; i++) {
      const block = Math.floor(i / BLOCK_CELLS);
      const column = (places[2 * block] << BLOCK_BITS) + (i & WITHIN);
      const row = (places[2 * block + 1] << BLOCK_BITS) + ((i >> BLOCK_BITS) & WITHIN);
      this.setDepth(column, row, depths[i]);
    }
  }

  watch(): RutWatch {
    const changed = new Set(this.numbers.values());
    this.watches.push(changed);
    return {
      take: () => {
        const blocks = this.copy([...changed]);
        changed.clear();
        this.isNoted = false;
        return blocks;
      },
    };
  }

  /** Looks up a cell's block, and gives the cell's index in `depths`. */
  private find(column: number, row: number): number {
    if (column >> BLOCK_BITS !== this.blockColumn || row >> BLOCK_BITS !== this.blockRow) {
      this.blockColumn = column >> BLOCK_BITS;
      this.blockRow = row >> BLOCK_BITS;
      this.isNoted = false;
      this.point(this.numbers.get(gridKey(this.blockColumn, this.blockRow)));
    }
    return this.start + ((row & WITHIN) << BLOCK_BITS) + (column & WITHIN);
  }

  private point(number: number | undefined): void {
    this.depths = number === undefined ? UNTOUCHED : this.slabs[Math.floor(number / SLAB_BLOCKS)].depths;
    this.start = number === undefined ? 0 : (number % SLAB_BLOCKS) * BLOCK_CELLS;
  }

  private addBlock(): number {
    const number = this.numbers.size;
    if (number % SLAB_BLOCKS === 0) this.slabs.push(new Slab());
    this.slabs[this.slabs.length - 1].places.set([this.blockColumn, this.blockRow], 2 * (number % SLAB_BLOCKS));
    this.numbers.set(gridKey(this.blockColumn, this.blockRow), number);
    return number;
  }

  private copy(numbers: readonly number[]): RutBlocks {
    const places = new Int32Array(2 * numbers.length);
    const depths = new Uint16Array(BLOCK_CELLS * numbers.length);
    numbers.forEach((number, i) => {
      const slab = this.slabs[Math.floor(number / SLAB_BLOCKS)];
      const within = number % SLAB_BLOCKS;
      places.set(slab.places.subarray(2 * within, 2 * within + 2), 2 * i);
      depths.set(slab.depths.subarray(within * BLOCK_CELLS, (within + 1) * BLOCK_CELLS), i * BLOCK_CELLS);
    });
    return { places, depths };
  }
}
