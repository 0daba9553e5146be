/** Scrambles 32 bits so that every input bit reaches every output bit (MurmurHash3's finaliser). */
export function mix(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** A stream of numbers in [0, 1) that depends only on the seed. */
export function seededRandom(seed: number): () => number {
  let counter = mix(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return mix(counter) / 0x100000000;
  };
}
