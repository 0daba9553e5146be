/**
 * Fine roughness as NURBS patches that tile the plan. Each is bicubic with uniform knots and unit weights, and its
 * control net wraps round, so height, slope and curvature are continuous from one copy to the next.
 */
import type { Relief } from "../relief.ts";
import { roughnessByCode, roughnessNames, type Roughness, type RoughnessKinds } from "./kinds.ts";
import { NET_SIDE, synthesise, type Patch } from "./synthesis.ts";

const WRAP = NET_SIDE - 1;

/** The four cubic B-splines that are not zero between two knots, and their derivatives. */
class Basis {
  readonly value = new Float64Array(4);
  readonly rate = new Float64Array(4);

  /** `t` runs from 0 to 1 between the knots. */
  moveTo(t: number): void {
    const { value, rate } = this;
    const rest = 1 - t;
    value[0] = (rest * rest * rest) / 6;
    value[1] = 2 / 3 - t * t * (1 - t / 2);
    value[2] = 2 / 3 - rest * rest * (1 - rest / 2);
    value[3] = (t * t * t) / 6;
    rate[0] = (-rest * rest) / 2;
    rate[1] = t * (1.5 * t - 2);
    rate[2] = rest * (2 - 1.5 * rest);
    rate[3] = (t * t) / 2;
  }
}

const east = new Basis();
const north = new Basis();

/** Control point (i, j) stands at (i, j) times the spacing, and at every whole patch from there. */
function addPatch({ spacing, net }: Patch, x: number, y: number, sum: Relief): void {
  const column = Math.floor(x / spacing);
  const row = Math.floor(y / spacing);
  east.moveTo(x / spacing - column);
  north.moveTo(y / spacing - row);
  for (let j = 0; j < 4; j++) {
    const start = ((row + j - 1) & WRAP) * NET_SIDE;
    let height = 0;
    let rise = 0;
    for (let i = 0; i < 4; i++) {
      const control = net[start + ((column + i - 1) & WRAP)];
      height += control * east.value[i];
      rise += control * east.rate[i];
    }
    sum.height += height * north.value[j];
    sum.slopeX += (rise * north.value[j]) / spacing;
    sum.slopeY += (height * north.rate[j]) / spacing;
  }
}

/** A kind is slow to make, and every restart and replay wants it again. Each holds 0.8 MB. */
const MOST_REMEMBERED = 8;
const remembered = new Map<string, Patch[]>();

function patchesFor(roughness: Roughness): Patch[] {
  const key = JSON.stringify(roughness);
  const patches = remembered.get(key) ?? synthesise(roughness);
  remembered.delete(key);
  remembered.set(key, patches);
  const [oldest] = remembered.keys();
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
  return patches;
}

/** The patches of each kind of roughness in a scene. */
export class RoughnessPatches {
  readonly kinds: RoughnessKinds;
  private readonly byCode: (Roughness | undefined)[];
  private readonly made: (Patch[] | undefined)[] = [];

  /** Those in `expected` are made at once, so that no tick stalls for them. Others are made when first asked for. */
  constructor(kinds: RoughnessKinds, expected: readonly string[] = []) {
    this.kinds = kinds;
    this.byCode = roughnessByCode(kinds);
    roughnessNames(kinds).forEach((name, code) => expected.includes(name) && this.patchesOf(code));
  }

  /** Their sum is the roughness. */
  patchesOf(code: number): readonly Patch[] {
    const roughness = this.byCode[code];
    return (this.made[code] ??= roughness ? patchesFor(roughness) : []);
  }

  reliefAt(code: number, x: number, y: number, out: Relief): Relief {
    out.set(0, 0, 0);
    for (const patch of this.patchesOf(code)) addPatch(patch, x, y, out);
    return out;
  }
}
