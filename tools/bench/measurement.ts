/** What a benchmark found. */
export interface Measurement {
  /** The figures as a sentence. */
  summary: string;
  target: string;
  met: boolean;
  figures: Record<string, unknown>;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** To three figures, which is more than any timing can bear. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
