/** A height at one point, and its rise for each metre east and north. Also used for any other smooth quantity. */
export class Relief {
  height = 0.5;
  slopeX = 0.5;
  slopeY = 0.5;

  set(height: number, slopeX: number, slopeY: number): this {
    this.height = height;
    this.slopeX = slopeX;
    this.slopeY = slopeY;
    return this;
  }

  add(other: Relief): this {
    return this.set(this.height + other.height, this.slopeX + other.slopeX, this.slopeY + other.slopeY);
  }

  /** (f·g)′ = f′·g + f·g′. */
  multiply(other: Relief): this {
    return this.set(
      this.height * other.height,
      this.slopeX * other.height + this.height * other.slopeX,
      this.slopeY * other.height + this.height * other.slopeY,
    );
  }

  /** Becomes 3t² − 2t³, where t is its height over `span`, held between 0 and 1. */
  ease(span: number): this {
    const t = this.height / span;
    if (t <= 0 || t >= 1) return this.set(t <= 0 ? 0 : 1, 0, 0);
    const rate = (6 * t * (1 - t)) / span;
    return this.set(t * t * (3 - 2 * t), rate * this.slopeX, rate * this.slopeY);
  }
}

/** Sets `out` to the surface through a square's corners, at shares u and v of its side to the east and the north. */
export function bilinear(
  out: Relief,
  southWest: number,
  southEast: number,
  northWest: number,
  northEast: number,
  u: number,
  v: number,
  side: number,
): Relief {
  const riseEast = southEast - southWest;
  const riseNorth = northWest - southWest;
  const twist = northEast - northWest - riseEast;
  const height = southWest + u * riseEast + v * riseNorth + u * v * twist;
  return out.set(height, (riseEast + v * twist) / side, (riseNorth + u * twist) / side);
}
