/** Means and least squares. Values are evenly spaced, unless their places are given. */

export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

/** Σ a[i]·b[i + lag]. */
export function dot(a: Float64Array, b: Float64Array, lag = 0): number {
  let sum = 0;
  for (let i = lag; i < b.length; i++) sum += a[i - lag] * b[i];
  return sum;
}

export function rootMeanSquare(values: Float64Array): number {
  return Math.sqrt(dot(values, values) / values.length);
}

/** The coefficient of one of a set of orthogonal terms: Σ term·value / Σ term². */
function coefficient(values: Float64Array, term: (fromMiddle: number) => number): number {
  const middle = (values.length - 1) / 2;
  let product = 0;
  let square = 0;
  for (let i = 0; i < values.length; i++) {
    const weight = term(i - middle);
    product += weight * values[i];
    square += weight * weight;
  }
  return square > 0 ? product / square : 0;
}

/** The best line's rise from one value to the next. */
export function fittedRise(values: Float64Array): number {
  return coefficient(values, (u) => u);
}

/** Of the best line through values at any places. */
export function fittedSlope(places: Float64Array, values: Float64Array): number {
  const middle = mean(places);
  const offsets = places.map((place) => place - middle);
  return dot(offsets, values) / dot(offsets, offsets);
}

/** The best parabola's rise at the first value. With u counted from the middle, its terms are u and u² − (N² − 1)/12. */
export function riseAtStart(values: Float64Array): number {
  const count = values.length;
  const bend = coefficient(values, (u) => u * u - (count * count - 1) / 12);
  return fittedRise(values) - bend * (count - 1);
}

/** What is left when the best line is taken away. */
export function withoutLine(values: Float64Array): Float64Array {
  const level = mean(values);
  const levelled = values.map((value) => value - level);
  const rise = fittedRise(levelled);
  const middle = (values.length - 1) / 2;
  return levelled.map((value, i) => value - rise * (i - middle));
}
