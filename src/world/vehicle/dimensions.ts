import type { Point } from "../../math/plane.ts";
import { cos, sin, tan } from "../../math/portable.ts";
import type { Tyre } from "./tyre.ts";
import type { Axle, Body, Vehicle } from "./vehicle.ts";

export interface WheelMount {
  axle: Axle;
  tyre: Tyre;
  /** 1 left, −1 right. */
  side: number;
  /** Of the tyre's centre, in the body's frame. */
  x: number;
  y: number;
}

/** The wheels in the order that every list of them follows: front to rear, left before right. */
export function wheelMounts(vehicle: Vehicle): WheelMount[] {
  return Object.entries(vehicle.axles)
    .sort(([, a], [, b]) => b.x - a.x)
    .flatMap(([name, axle]) =>
      [1, -1].map((side) => ({ axle, tyre: vehicle.tyres[name], side, x: axle.x, y: (side * axle.track) / 2 })),
    );
}

/** The body that the driver sits in. */
export function firstBody(vehicle: Vehicle): Body {
  return Object.values(vehicle.bodies)[0];
}

/** A vehicle's measurements, m, in its first body's frame. */
export interface Dimensions {
  length: number;
  width: number;
  height: number;
  wheelbase: number;
  frontTrack: number;
  rearTrack: number;
  /** x of the front bumper. */
  front: number;
  /** x of the rear bumper, which is negative. */
  rear: number;
  wheelDiameter: number;
  tyreWidth: number;
  /** Radius of the rear axle's middle at full lock and walking pace. */
  turningRadius: number;
  /** The body seen from above, anticlockwise and convex. It is what is drawn, what is judged and what collides. */
  outline: Point[];
}

const CORNER_STEPS = 4;

function outlineOf(body: Body): Point[] {
  const radius = Math.min(body.cornerRadius, body.width / 2, body.length / 2);
  const front = body.length - body.rearOverhang - radius;
  const rear = radius - body.rearOverhang;
  const side = body.width / 2 - radius;
  const centres: Point[] = [
    [front, side],
    [rear, side],
    [rear, -side],
    [front, -side],
  ];
  return centres.flatMap(([x, y], corner) =>
    Array.from({ length: CORNER_STEPS + 1 }, (_, step): Point => {
      const angle = (corner + step / CORNER_STEPS) * (Math.PI / 2);
      return [x + radius * cos(angle), y + radius * sin(angle)];
    }),
  );
}

export function dimensionsOf(vehicle: Vehicle): Dimensions {
  const body = firstBody(vehicle);
  const wheels = wheelMounts(vehicle);
  const frontWheel = wheels[0];
  return {
    length: body.length,
    width: body.width,
    height: body.height,
    wheelbase: frontWheel.x,
    frontTrack: frontWheel.axle.track,
    rearTrack: wheels[wheels.length - 1].axle.track,
    front: body.length - body.rearOverhang,
    rear: -body.rearOverhang,
    wheelDiameter: 2 * frontWheel.tyre.radius,
    tyreWidth: frontWheel.tyre.width,
    turningRadius: frontWheel.x / tan(vehicle.steering.lock),
    outline: outlineOf(body),
  };
}
