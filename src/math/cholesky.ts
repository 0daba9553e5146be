/** Solves A·x = b for a symmetric, positive definite A of side n, stored by rows. Only the lower triangle is read. */

/** Overwrites A with L, where A = L·Lᵀ. The diagonal is left as its reciprocal, so that solving needs no division. */
export function factorise(a: Float64Array, n: number): void {
  for (let row = 0; row < n; row++) {
    for (let column = 0; column <= row; column++) {
      let sum = a[row * n + column];
      for (let k = 0; k < column; k++) sum -= a[row * n + k] * a[column * n + k];
      a[row * n + column] = column === row ? 1 / Math.sqrt(sum) : sum * a[column * n + column];
    }
  }
}

/** Overwrites b with x, given the factorised matrix. */
export function solve(l: Float64Array, n: number, b: Float64Array): void {
  for (let row = 0; row < n; row++) {
    let sum = b[row];
    for (let k = 0; k < row; k++) sum -= l[row * n + k] * b[k];
    b[row] = sum * l[row * n + row];
  }
  for (let row = n - 1; row >= 0; row--) {
    let sum = b[row];
    for (let k = row + 1; k < n; k++) sum -= l[k * n + row] * b[k];
    b[row] = sum * l[row * n + row];
  }
}
