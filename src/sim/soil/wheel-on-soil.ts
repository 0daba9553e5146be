/**
 * A wheel on soft ground for one tick. It lays a node on every cell of the ruts under it, makes the forces call, and
 * sums the answer into a load, a resistance and the patch's strength in shear.
 *
 * Places are in the plane that the undisturbed ground has under the wheel: u ahead of its lowest point, and v to the left.
 */
import type { Bounds } from "../../math/plane.ts";
import { addScaled, cross, dot, scale, Vector } from "../../math/space.ts";
import { TICK } from "../../world/snapshot.ts";
import { DETAIL, type Ground } from "../../world/terrain/ground.ts";
import { GroundPoints } from "../../world/terrain/points.ts";
import { Body, ContactNodes } from "../../world/terrain/soil/pressing.ts";
import { ShearPatch } from "../../world/terrain/soil/shear.ts";
import { compactionWork, type Soil } from "../../world/terrain/soil/soil.ts";
import type { Tyre } from "../../world/vehicle/tyre.ts";
import { Lattice } from "./lattice.ts";

/** Nodes reach this share of the radius ahead and behind. Further out the rim is too steep to bear. */
const BEARING_SHARE = 0.95;

/** A wheel lying flatter than this has no tread on the ground. */
export const LEAST_COS_CAMBER = 0.2;

const LEAST_SLANT = 0.01;

/** The most that one tick's travel is swept, m. */
const LONGEST_SWEEP = 1;

/** The tyre's buried side is a segment of a circle, which fills this share of the rectangle around it. */
const SEGMENT_SHARE = 2 / 3;

/** Share of a tread that is grooves. */
const GROOVE_SHARE = 0.4;

const under = new GroundPoints(1);
const lattice = new Lattice();
const bounds: Bounds = { west: 0.5, south: 0.5, east: 0.5, north: 0.5 };
const forward = new Vector();
const left = new Vector();
const foot = new Vector();
let nodes = new ContactNodes(0);
/** For each node: u, and the area of the plane that it bears on. */
let aheads = new Float64Array(0);
let areas = new Float64Array(0);

type Tread = Pick<Tyre, "radius" | "width" | "verticalStiffness" | "treadDepth">;

export class WheelOnSoil {
  // What `press` finds.
  /** Of the undisturbed ground. */
  readonly normal = new Vector(0, 0, 1);
  /** How far the unloaded wheel would reach under that ground, m. */
  reach = 0.5;
  /** Along the normal, N. */
  load = 0.5;
  /** How fast that load falls if the wheel rises, N/m. A rut that fits the tyre is far stiffer than a road. */
  rate = 0.5;
  /** Against the wheel's own forward, through its axle, N. It is the work of making the rut, or of climbing. */
  resistance = 0.5;
  /** Depth of the soil's surface under the wheel's lowest point, m. */
  sinkage = 0.5;
  /** What it takes to widen the rut to the left and to the right, N. */
  leftWall = 0.5;
  rightWall = 0.5;
  readonly shear = new ShearPatch();

  readonly radius: number;
  /** Cross-section of the soil that the tread carries round, m². */
  private readonly grooves: number;
  private readonly body: Body;
  private cosCamber = 0.5;
  /** Of the centre, above the plane. */
  private clearance = 0.5;

  /** Under p = κ·√overlap, a circle that is flattened by δ bears κ·b·(π/2)·√(2R)·δ. κ makes that the tyre's own k·δ. */
  constructor({ radius, width, verticalStiffness, treadDepth }: Tread) {
    this.grooves = GROOVE_SHARE * treadDepth * width;
    this.radius = radius;
    this.body = new Body(width, verticalStiffness / (width * (Math.PI / 2) * Math.sqrt(2 * radius)));
  }

  /** All are in the world's axes; `spindle` is the unit axle. False if no tread is over soil, and nothing is pressed. */
  press(ground: Ground, centre: Vector, spindle: Vector, velocity: Vector, treadSpeed: number): boolean {
    const { normal } = this;
    under.x[0] = centre.x;
    under.y[0] = centre.y;
    ground.geometry(under, 1, DETAIL.undisturbed);
    normal.set(under.normalX[0], under.normalY[0], under.normalZ[0]);
    const soil = ground.soils[under.surface[0]]?.soil;
    const sinCamber = dot(spindle, normal);
    this.cosCamber = Math.sqrt(Math.max(0, 1 - sinCamber * sinCamber));
    if (!soil || !ground.ruts || this.cosCamber < LEAST_COS_CAMBER) return false;
    this.clearance = (centre.z - under.height[0]) * normal.z;
    this.reach = this.radius * this.cosCamber - this.clearance;
    scale(forward, cross(forward, spindle, normal), 1 / this.cosCamber);
    cross(left, normal, forward);
    // The rim's lowest point, brought to the plane.
    addScaled(foot, centre, addScaled(foot, normal, spindle, -sinCamber), -this.radius / this.cosCamber);
    addScaled(foot, foot, normal, this.reach);

    const travel = Math.max(-LONGEST_SWEEP, Math.min(dot(velocity, forward) * TICK, LONGEST_SWEEP));
    const { cell } = ground.ruts;
    // From high above a slope the foot lies far to one side, where the plane no longer fits the ground.
    if (this.reach > -this.radius) this.layNodes(ground, cell, travel);
    else nodes.count = 0;
    // Grooves that pass faster than the ground carry soil out from under the wheel, so a spinning wheel digs in.
    nodes.dug = this.grooves * (Math.abs(treadSpeed) * TICK - Math.abs(travel));
    ground.forces(nodes);
    this.sumNodes(cell, treadSpeed, soil);
    this.leftWall = this.wall(ground, soil, this.body.width / 2 + 2 * cell);
    this.rightWall = this.wall(ground, soil, -this.body.width / 2 - 2 * cell);
    return true;
  }

  /** Sets the bounds on the plan of the patch, with all that it has swept. */
  private enclose(halfLength: number, halfWidth: number, travel: number): void {
    const front = Math.max(halfLength, -travel);
    const rear = Math.min(-halfLength, -travel);
    bounds.west = foot.x + Math.min(front * forward.x, rear * forward.x) - halfWidth * Math.abs(left.x);
    bounds.east = foot.x + Math.max(front * forward.x, rear * forward.x) + halfWidth * Math.abs(left.x);
    bounds.south = foot.y + Math.min(front * forward.y, rear * forward.y) - halfWidth * Math.abs(left.y);
    bounds.north = foot.y + Math.max(front * forward.y, rear * forward.y) + halfWidth * Math.abs(left.y);
  }

  /** Half the length over which the rim lies under the highest of the ground nearby. */
  private touchingHalfLength(): number {
    const { normal, radius } = this;
    const { x, y, height } = lattice.points;
    let highest = -Infinity;
    for (let i = 0; i < lattice.count; i++) {
      const over = normal.x * (x[i] - foot.x) + normal.y * (y[i] - foot.y) + normal.z * (height[i] - foot.z);
      highest = Math.max(highest, over);
    }
    const drop = Math.max(0, Math.min((this.clearance - highest) / this.cosCamber, radius));
    return Math.min(Math.sqrt(radius * radius - drop * drop), BEARING_SHARE * radius);
  }

  private layNodes(ground: Ground, cell: number, travel: number): void {
    const { normal, radius, cosCamber, clearance } = this;
    const halfWidth = (this.body.width + cell) / 2;
    this.enclose(BEARING_SHARE * radius, halfWidth, travel);
    lattice.cover(ground, cell, bounds);
    const halfLength = this.touchingHalfLength();
    this.enclose(halfLength, halfWidth, travel);
    const firstColumn = Math.ceil(bounds.west / cell);
    const firstRow = Math.ceil(bounds.south / cell);
    const lastColumn = Math.floor(bounds.east / cell);
    const lastRow = Math.floor(bounds.north / cell);
    reserve((lastColumn - firstColumn + 1) * (lastRow - firstRow + 1));
    const gradeEast = -normal.x / normal.z;
    const gradeNorth = -normal.y / normal.z;
    const areaPerWidth = cell / normal.z;
    // Along a row, v changes by this much for each metre. The tyre's width takes up only a part of the row.
    const slant = left.x + gradeEast * left.z;
    const halfSpan = halfWidth / Math.abs(slant);
    const isAlongRows = Math.abs(slant) < LEAST_SLANT;
    let count = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      const north = row * cell - foot.y;
      const middle = foot.x - (north * (left.y + gradeNorth * left.z)) / slant;
      const from = isAlongRows ? firstColumn : Math.max(firstColumn, Math.ceil((middle - halfSpan) / cell));
      const to = isAlongRows ? lastColumn : Math.min(lastColumn, Math.floor((middle + halfSpan) / cell));
      for (let column = from | 0; column <= to; column++) {
        const east = column * cell - foot.x;
        const up = gradeEast * east + gradeNorth * north;
        const u = east * forward.x + north * forward.y + up * forward.z;
        const v = east * left.x + north * left.y + up * left.z;
        // During the last tick the cell came from u + travel to u. This is the nearest that it was to the lowest point.
        const nearest = u * (u + travel) < 0 ? 0 : Math.min(Math.abs(u), Math.abs(u + travel));
        if (Math.abs(v) >= halfWidth || nearest >= halfLength) continue;
        const over = (lattice.place(nodes, count, column, row) - foot.z - up) * normal.z - clearance;
        const deepest = over + Math.sqrt(radius * radius - nearest * nearest) * cosCamber;
        if (deepest <= 0) continue;
        nodes.deepestReach[count] = deepest;
        nodes.reach[count] = Math.abs(u) < halfLength ? over + Math.sqrt(radius * radius - u * u) * cosCamber : 0;
        aheads[count] = u;
        // A cell on the tyre's edge bears in part, so that the width is the same on any grid.
        areas[count++] = Math.min(halfWidth - Math.abs(v), cell) * areaPerWidth;
      }
    }
    nodes.count = count;
    nodes.body = this.body;
  }

  /** Pressure acts square to the rim, which slopes by u/√(R² − u²). */
  private sumNodes(cell: number, treadSpeed: number, soil: Soil): void {
    const { radius, shear } = this;
    const { count, pressure, sinkage } = nodes;
    let load = 0;
    let rate = 0;
    let resistance = 0;
    let front = -Infinity;
    let rear = Infinity;
    let lowestArea = 0;
    let lowestVolume = 0;
    for (let i = 0; i < count; i++) {
      const u = aheads[i];
      if (pressure[i] === 0) continue;
      load += pressure[i] * areas[i];
      rate += this.body.rateAt(pressure[i]) * areas[i];
      resistance += (pressure[i] * areas[i] * u) / Math.sqrt(radius * radius - u * u);
      front = Math.max(front, u + cell / 2);
      rear = Math.min(rear, u - cell / 2);
      if (Math.abs(u) > cell) continue;
      lowestArea += areas[i];
      lowestVolume += areas[i] * sinkage[i];
    }
    this.load = load;
    this.rate = rate;
    this.resistance = resistance;
    this.sinkage = lowestArea > 0 ? lowestVolume / lowestArea : Math.max(this.reach, 0);
    shear.clear(load > 0 ? front - rear : cell, soil.shearModulus);
    for (let i = 0; i < count; i++) {
      if (pressure[i] === 0) continue;
      const behind = treadSpeed < 0 ? aheads[i] - rear : front - aheads[i];
      shear.add(behind, areas[i], pressure[i], nodes.cohesion[i], nodes.tanFriction[i]);
    }
  }

  /** Moving sideways, the tyre must press the soil at v down to its own depth. The force is that work for each metre. */
  private wall(ground: Ground, soil: Soil, v: number): number {
    const beside = ground.at(foot.x + left.x * v, foot.y + left.y * v).rut[0];
    if (this.load === 0 || beside >= this.sinkage) return 0;
    const work = compactionWork(soil, this.body.width, this.sinkage) - compactionWork(soil, this.body.width, beside);
    return work * this.shear.length * SEGMENT_SHARE;
  }
}

function reserve(count: number): void {
  if (count <= aheads.length) return;
  nodes = new ContactNodes(2 * count);
  aheads = new Float64Array(2 * count);
  areas = new Float64Array(2 * count);
}
