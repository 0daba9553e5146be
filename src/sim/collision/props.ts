/** Props as entities, and the solids that stand for them in a collision. */
import { addComponent, addEntity } from "bitecs";
import { fromLocal, toLocal, type Point } from "../../math/plane.ts";
import { asin, atan2, cos, sin } from "../../math/portable.ts";
import { fromAngles } from "../../math/space.ts";
import { isLoose, PROP_SIZES, type Prop } from "../../world/scene/props.ts";
import type { Ground } from "../../world/terrain/ground.ts";
import { RigidBody } from "../motion.ts";
import type { Entities } from "../world.ts";

export type Triple = [number, number, number];

/** A convex solid, by its corners. */
export type Hull = Triple[];

export interface Inertia {
  mass: number;
  centre: Triple;
  /** Moments about the centre, for each kilogram, m². */
  moments: Triple;
}

export interface PropEntity {
  entity: number;
  /** In the layout's props. */
  index: number;
  prop: Prop;
  loose: boolean;
  /** Its pose as the scene has it. */
  home: RigidBody;
  /** A fixed prop lies within `radius` of the line between these. A loose one lies within it of its own origin. */
  ends: [Point, Point];
  radius: number;
}

const CONE_MASS_PER_METRE = 4;
const POLE_MASS = 2.5;
const HANGING_POLE_MASS = 0.8;
const RING_CORNERS = 8;

/** A fixed prop reaches this far under its place, so that nothing passes beneath it on a slope, m. */
const FOUNDATION = 1;

function ring(radius: number, z: number, x = 0): Hull {
  return Array.from({ length: RING_CORNERS }, (_, i): Triple => {
    const angle = (2 * Math.PI * i) / RING_CORNERS;
    return [x + radius * cos(angle), radius * sin(angle), z];
  });
}

function column(radius: number, bottom: number, top: number, x = 0): Hull {
  return [...ring(radius, bottom, x), ...ring(radius, top, x)];
}

export function block(length: number, width: number, bottom: number, top: number): Hull {
  return [-length / 2, length / 2].flatMap((x) =>
    [-width / 2, width / 2].flatMap((y) => [bottom, top].map((z): Triple => [x, y, z])),
  );
}

/** The prop's solids, in its own frame. */
export function hullsOf(prop: Prop): Hull[] {
  const { poleRadius, postRadius } = PROP_SIZES;
  const { height } = prop;
  switch (prop.type) {
    case "cone":
      return [[...ring(PROP_SIZES.coneRadiusShare * height, 0), ...ring(poleRadius, height)]];
    case "pole":
      return [column(PROP_SIZES.poleFootRadius, 0, PROP_SIZES.poleFootHeight), column(poleRadius, 0, height)];
    case "hanging-pole":
      return [column(poleRadius, PROP_SIZES.hangingGap, height)];
    case "gantry":
      return [
        column(postRadius, -FOUNDATION, height, -prop.length / 2),
        column(postRadius, -FOUNDATION, height, prop.length / 2),
        block(prop.length, 2 * postRadius, height, height + 2 * postRadius),
      ];
    case "wall":
      return [block(prop.length, prop.thickness, -FOUNDATION, height)];
    case "fence":
      return [block(prop.length, PROP_SIZES.fenceThickness, -FOUNDATION, height)];
    case "building":
      return [block(prop.length, prop.depth, -FOUNDATION, height)];
    case "tree":
      return [column(PROP_SIZES.trunkRadiusShare * height, -FOUNDATION, height)];
    case "sign":
    case "lamp":
      return [column(postRadius, -FOUNDATION, height)];
  }
}

/** A loose prop's mass. A cone and a standing pole have most of theirs in the foot. */
export function inertiaOf({ type, height }: Prop): Inertia {
  if (type === "hanging-pole") {
    const length = Math.max(height - PROP_SIZES.hangingGap, 0.1);
    const rod = (length * length) / 12;
    return { mass: HANGING_POLE_MASS, centre: [0, 0, height - length / 2], moments: [rod, rod, rod / 20] };
  }
  const tipping = (height * height) / 16;
  const mass = type === "cone" ? CONE_MASS_PER_METRE * height : POLE_MASS;
  return { mass, centre: [0, 0, height / 4], moments: [tipping, tipping, tipping / 2] };
}

function extentOf(prop: Prop): Pick<PropEntity, "ends" | "radius"> {
  const corners = hullsOf(prop).flat();
  const half = "length" in prop ? prop.length / 2 : 0;
  const radius = isLoose(prop) ? prop.height : Math.max(...corners.map(([, y]) => y));
  return { ends: [fromLocal(prop, [-half, 0]), fromLocal(prop, [half, 0])], radius };
}

/** A prop that stands loose leans with the ground; the others are plumb. */
function homeOf(prop: Prop, ground: Ground): RigidBody {
  const home = new RigidBody();
  const { height, normalX, normalY, normalZ } = ground.at(prop.x, prop.y);
  const leans = isLoose(prop) && prop.type !== "hanging-pole";
  const [ahead, left] = leans ? toLocal({ x: 0, y: 0, heading: prop.heading }, [normalX[0], normalY[0]]) : [0, 0];
  home.position.set(prop.x, prop.y, height[0]);
  fromAngles(home.rotation, -asin(left), atan2(ahead, normalZ[0]), prop.heading);
  return home;
}

export function addProps(entities: Entities, props: readonly Prop[], ground: Ground): PropEntity[] {
  const { components } = entities;
  const listed = props.map((prop, index) => ({ prop, index, loose: isLoose(prop) }));
  return [...listed.filter(({ loose }) => loose), ...listed.filter(({ loose }) => !loose)].map((entry) => {
    const { prop, index, loose } = entry;
    const entity = addEntity(entities);
    const home = homeOf(prop, ground);
    addComponent(entities, entity, components.Prop);
    components.Prop.index[entity] = index;
    if (loose) {
      addComponent(entities, entity, components.Motion);
      addComponent(entities, entity, components.Loose);
      home.write(components, entity);
    }
    return { ...entry, entity, home, ...extentOf(prop) };
  });
}
