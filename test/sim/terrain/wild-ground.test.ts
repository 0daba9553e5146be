import fc from "fast-check";
import { expect, it } from "vitest";
import { fromAngles } from "../../../src/math/space.ts";
import { onAsphalt, run } from "../../support/driving.ts";

const GRAVITY = 9.81;
const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((hundredths) => hundredths / 100);

const trial = fc.record({
  roughness: fc.constantFrom("smooth", "iso-d", "iso-f"),
  seed: fc.integer({ min: 1, max: 1000 }),
  heading: between(-3, 3),
  speed: between(3, 22),
  steering: fc.array(between(-1, 1), { minLength: 3, maxLength: 3 }),
});

/** Kinetic and potential, for each kilogram. It leaves out the springs and the spin of the body. */
function energyOf({ world }) {
  const { Motion } = world.components;
  const [vx, vy, vz, z] = ["vx", "vy", "vz", "z"].map((field) => Motion[field][world.driven.entity]);
  return (vx * vx + vy * vy + vz * vz) / 2 + GRAVITY * z;
}

it.each(["rock", "sand", "clay", "snow"])(
  "coasting wildly over hills of %s gains no energy, and stays on top",
  (surface) => {
    const holds = ({ roughness, seed, heading, speed, steering }) => {
      const shapes = [{ type: "moguls", x: 0, y: 0, heading, length: 40, width: 30, height: 0.35 }];
      const terrain = { surface, roughness, shapes, rutCell: 0.02, hills: { height: 20, wavelength: 90, seed } };
      const drive = onAsphalt(
        { terrain, start: { x: -8 * Math.cos(heading), y: -8 * Math.sin(heading), heading, speed } },
        "offroader",
      );
      const { Motion } = drive.world.components;
      const { entity } = drive.world.driven;
      // The wheels' spin holds up to a tenth as much as the speed does, and the springs can lift the body by 0.2 m.
      const most = energyOf(drive) + 0.05 * speed * speed + 0.2 * GRAVITY;
      let [highest, lowest] = [-Infinity, Infinity];
      run(
        drive,
        6,
        (t) => ({ steering: steering[Math.floor(t / 2)] }),
        () => {
          highest = Math.max(highest, energyOf(drive));
          lowest = Math.min(lowest, Motion.z[entity] - drive.world.ground.heightAt(Motion.x[entity], Motion.y[entity]));
        },
      );
      expect(drive.world.components.state.every(Number.isFinite)).toBe(true);
      expect(highest).toBeLessThan(most);
      expect(lowest).toBeGreaterThan(0.1);
      drive.dispose();
    };
    fc.assert(fc.property(trial, holds), { seed: 1, numRuns: 3, endOnFailure: true });
  },
);

it("falls on its side in snow without being thrown by a buried wheel", () => {
  const drive = onAsphalt({ terrain: { surface: "snow", rutCell: 0.02 } }, "offroader");
  const { components, driven } = drive.world;
  const motion = driven.motion.read(components, driven.entity);
  fromAngles(motion.rotation, 1.5, 0, 0);
  motion.position.z = 1.3;
  motion.spin.set(-1.5, 0, 0);
  motion.write(components, driven.entity);
  const first = energyOf(drive);
  let highest = -Infinity;
  run(drive, 4, {}, () => (highest = Math.max(highest, energyOf(drive))));
  expect(highest).toBeLessThan(first + 1);
});
