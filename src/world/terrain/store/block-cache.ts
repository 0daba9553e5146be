/** The blocks of a file that were used last. */
export class BlockCache<Block> {
  private readonly blocks = new Map<number, Block>();
  private readonly loading = new Map<number, Promise<Block>>();
  private readonly capacity: number;
  private readonly load: (index: number) => Promise<Block>;

  constructor(capacity: number, load: (index: number) => Promise<Block>) {
    this.capacity = capacity;
    this.load = load;
  }

  /** For inner loops, where waiting on each block would cost too much. It does not count as a use. */
  peek(index: number): Block | undefined {
    return this.blocks.get(index);
  }

  async get(index: number): Promise<Block> {
    const block = this.blocks.get(index) ?? (await (this.loading.get(index) ?? this.sendFor(index)));
    // A map keeps the order of insertion, so its first key is the one longest unused.
    this.blocks.delete(index);
    this.blocks.set(index, block);
    if (this.blocks.size > this.capacity) this.blocks.delete(this.blocks.keys().next().value!);
    return block;
  }

  private sendFor(index: number): Promise<Block> {
    const loaded = this.load(index).finally(() => this.loading.delete(index));
    this.loading.set(index, loaded);
    return loaded;
  }
}
