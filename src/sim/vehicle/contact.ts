/**
 * The contact stage: finds the plane that each tyre presses on for this tick, and what that ground gives.
 *
 * On smooth ground that is the tangent plane under the wheel. Near a step the wheel is a circle that can lean on the
 * step's edge, so it climbs a kerb as a real one does. Each shoulder of the tyre is such a circle, so a beam narrower
 * than the tyre bears it until both have left.
 */
import { hypot } from "../../math/portable.ts";
import { addScaled, dot, length, normalise, rotate, Vector } from "../../math/space.ts";
import { TICK } from "../../world/snapshot.ts";
import { GroundPoints, LoadedPoints, type Ground } from "../../world/terrain/ground.ts";
import type { World } from "../world.ts";
import type { ContactPlane, VehicleModel, WheelModel } from "./model.ts";

const MOST_WHEELS = 12;

/** Samples along each shoulder, from one radius behind the centre to one ahead. */
const SAMPLES = 7;
const MIDDLE = (SAMPLES - 1) / 2;

/** How far each shoulder lies from the tyre's middle, as a share of its width. */
const SHOULDER = 0.35;

/** A rise between two samples that their slopes miss by more than this is a step, m. */
const LEAST_STEP = 0.01;
const BISECTIONS = 7;

/** The body is tested against the ground once it leans over 25°, or a tyre is pressed this far. */
const UPRIGHT = 0.9;
const CRUSHED_SHARE = 0.25;

const UP = new Vector(0, 0, 1);
const under = new GroundPoints(MOST_WHEELS);
const along = new GroundPoints(SAMPLES);
const loaded = new LoadedPoints(MOST_WHEELS);
const centres = Array.from({ length: MOST_WHEELS }, () => new Vector());
const ahead = new Vector();
const normal = new Vector();
const scratch = new Vector();

/** Everything that one tyre touches, merged: the deepest touch sets the depth, and all of them the direction. */
const touch = { depth: 0.5, height: 0.5, surface: 0, deepest: new Vector(), sum: new Vector() };

function addTouch(depth: number, height: number, surface: number): void {
  if (depth > 0) addScaled(touch.sum, touch.sum, normal, depth);
  if (depth <= touch.depth) return;
  touch.depth = depth;
  touch.height = height;
  touch.surface = surface;
  touch.deepest.copy(normal);
}

function normalOf(out: Vector, points: GroundPoints, i: number): Vector {
  return out.set(points.normalX[i], points.normalY[i], points.normalZ[i]);
}

function tangentPlane(plane: ContactPlane, points: GroundPoints, i: number): void {
  plane.offset = dot(normalOf(plane.normal, points, i), scratch.set(points.x[i], points.y[i], points.height[i]));
}

function slopeAhead(i: number): number {
  return -(along.normalX[i] * ahead.x + along.normalY[i] * ahead.y) / along.normalZ[i];
}

/** Touches the edge of a step up, if one lies between a sample and the next one out from the centre. */
function touchEdge(ground: Ground, centre: Vector, radius: number, inner: number, outer: number): void {
  const spacing = radius / MIDDLE;
  let low = (inner - MIDDLE) * spacing;
  let high = (outer - MIDDLE) * spacing;
  const smoothRise = ((slopeAhead(inner) + slopeAhead(outer)) / 2) * (high - low);
  if (along.height[outer] - along.height[inner] - smoothRise < LEAST_STEP) return;
  const halfway = (along.height[inner] + along.height[outer]) / 2;
  let height = along.height[outer];
  for (let i = 0; i < BISECTIONS; i++) {
    const middle = (low + high) / 2;
    const found = ground.heightAt(along.x[MIDDLE] + ahead.x * middle, along.y[MIDDLE] + ahead.y * middle);
    if (found > halfway) {
      high = middle;
      height = found;
    } else low = middle;
  }
  // A step higher than the axle is a wall.
  const below = Math.max(0, centre.z - height);
  normalise(normal, normal.set(-ahead.x * high, -ahead.y * high, below));
  addTouch(radius - hypot(high, below), height, along.surface[outer]);
}

function touchShoulder(ground: Ground, centre: Vector, radius: number, left: number): void {
  for (let i = 0; i < SAMPLES; i++) {
    const forward = ((i - MIDDLE) * radius) / MIDDLE;
    along.x[i] = centre.x + ahead.x * forward - ahead.y * left;
    along.y[i] = centre.y + ahead.y * forward + ahead.x * left;
  }
  ground.geometry(along, SAMPLES);
  normalOf(normal, along, MIDDLE);
  // The shoulder's plane, carried across to the wheel's middle.
  scratch.set(centre.x - along.x[MIDDLE], centre.y - along.y[MIDDLE], centre.z - along.height[MIDDLE]);
  addTouch(radius - dot(normal, scratch), along.height[MIDDLE], along.surface[MIDDLE]);
  for (let i = 0; i < MIDDLE; i++) {
    touchEdge(ground, centre, radius, MIDDLE + i, MIDDLE + i + 1);
    touchEdge(ground, centre, radius, MIDDLE - i, MIDDLE - i - 1);
  }
}

function envelop(world: World, vehicle: VehicleModel, wheel: WheelModel, centre: Vector): void {
  const { Wheel } = world.components;
  const { radius, width } = wheel.tyre;
  rotate(scratch, vehicle.motion.rotation, wheel.spindle);
  normalise(ahead, ahead.set(scratch.y, -scratch.x, 0));
  touch.depth = -Infinity;
  touch.sum.set(0, 0, 0);
  touchShoulder(world.ground, centre, radius, SHOULDER * width);
  touchShoulder(world.ground, centre, radius, -SHOULDER * width);
  normalise(wheel.plane.normal, touch.depth > 0 ? touch.sum : touch.deepest);
  // A wheel that slides sideways onto a step finds it all at once. Letting the tyre be pressed no faster than the
  // wheel moves keeps that from throwing the vehicle.
  const speed = length(vehicle.motion.velocityAt(scratch, wheel.centre)) + Math.abs(Wheel.travelRate[wheel.entity]);
  const depth = Math.min(touch.depth, Wheel.deflection[wheel.entity] + speed * TICK + 0.002);
  wheel.plane.offset = dot(wheel.plane.normal, centre) - (radius - depth);
}

function findHullContacts(ground: Ground, vehicle: VehicleModel): void {
  for (const corner of vehicle.hull) {
    const { x, y } = vehicle.motion.toWorld(scratch, corner.place);
    tangentPlane(corner.plane, ground.at(x, y), 0);
  }
}

export function findContacts(world: World, vehicle: VehicleModel): void {
  const { ground, components } = world;
  const { Wheel } = components;
  const { wheels } = vehicle;
  const motion = vehicle.motion.read(components, vehicle.entity);
  vehicle.hullNearGround = rotate(scratch, motion.rotation, UP).z < UPRIGHT;
  for (let i = 0; i < wheels.length; i++) {
    const wheel = wheels[i];
    motion.toWorld(centres[i], addScaled(wheel.centre, wheel.rest, wheel.slide, Wheel.travel[wheel.entity]));
    under.x[i] = centres[i].x;
    under.y[i] = centres[i].y;
  }
  ground.geometry(under, wheels.length);
  for (let i = 0; i < wheels.length; i++) {
    const wheel = wheels[i];
    const nearStep = under.nearStep[i] === 1;
    if (nearStep) envelop(world, vehicle, wheel, centres[i]);
    else tangentPlane(wheel.plane, under, i);
    Wheel.groundHeight[wheel.entity] = nearStep ? touch.height : under.height[i];
    loaded.surface[i] = nearStep ? touch.surface : under.surface[i];
    loaded.load[i] = Wheel.load[wheel.entity];
    if (!nearStep && Wheel.deflection[wheel.entity] > CRUSHED_SHARE * wheel.tyre.radius) vehicle.hullNearGround = true;
  }
  ground.forces(loaded, wheels.length);
  for (let i = 0; i < wheels.length; i++) {
    const wheel = wheels[i];
    const { QSY1, LMY } = wheel.tyre.coefficients;
    wheel.grip = loaded.grip[i];
    wheel.resistanceTorque = (Math.abs(QSY1 * LMY) * loaded.load[i] + loaded.resistance[i]) * wheel.tyre.radius;
  }
  if (vehicle.hullNearGround) findHullContacts(ground, vehicle);
}
