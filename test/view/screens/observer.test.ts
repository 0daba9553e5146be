import { describe, expect, it } from "vitest";
import { yawOf } from "../../../src/math/space.ts";
import { poseAt } from "../../../src/view/frames.ts";
import { framePanes } from "../../../src/view/screens/framing.ts";
import { Observer } from "../../../src/view/screens/observer.ts";
import { paneShows } from "../../../src/view/screens/rig.ts";
import { DEFAULT_VIEW_SETTINGS } from "../../../src/view/settings.ts";
import { loadSetup } from "../../../src/world/scene/setup.ts";
import { chunksOf } from "../../support/land.ts";
import { Ground } from "../../../src/world/terrain/ground.ts";
import { diskFiles } from "../../../tools/host/files.ts";
import { standingSnapshot } from "../standing-snapshot.ts";

const setup = loadSetup(diskFiles, { scene: "proving-ground", vehicle: "trainer" });
const { cabin } = setup.vehicle;
const origin = { x: 0, y: 0, heading: 0 };
const observerOn = (gradeEast = 0) => {
  return new Observer(setup.vehicle, new Ground(chunksOf({ ...setup.scene.terrain, gradeEast }), []));
};
const looking = (look: number, tick: number) => ({ ...standingSnapshot(setup, origin, { look }), tick });
const [ahead, left] = cabin.mirrors.left!.position.map((value, axis) => value - cabin.eye[axis]);
const leftMirrorBearing = Math.atan2(left, ahead);

describe("the driver's head", () => {
  it("faces the mirror at once on a first frame", () => {
    const observer = observerOn();
    observer.follow(looking(1, 500));
    expect(yawOf(observer.head().rotation)).toBeCloseTo(leftMirrorBearing, 9);
  });

  it("turns by the snapshots' time, whatever the frame rate", () => {
    const yawAfter = (ticks: number[]) => {
      const observer = observerOn();
      observer.follow(looking(0, 0));
      for (const tick of ticks) observer.follow(looking(1, tick));
      return yawOf(observer.head().rotation);
    };
    expect(yawAfter([2, 4, 6])).toBeCloseTo(yawAfter([6]), 9);
    expect(yawAfter([6]) / leftMirrorBearing).toBeGreaterThan(0.2);
    expect(yawAfter([6]) / leftMirrorBearing).toBeLessThan(0.8);
    expect(yawAfter([100])).toBeCloseTo(leftMirrorBearing, 3);
  });

  it.each([2, -2])("looks behind the shoulder line for look %i", (look) => {
    const observer = observerOn();
    observer.follow(looking(look, 0));
    expect(Math.sign(look) * yawOf(observer.head().rotation)).toBeGreaterThan(Math.PI / 2);
  });
});

describe("one screen", () => {
  it.each([
    [1024, 768],
    [1920, 1080],
    [3440, 1440],
    [600, 900],
  ])("of %i × %i takes in the inside and left mirrors whole", (width, height) => {
    const [pane] = framePanes(DEFAULT_VIEW_SETTINGS, cabin, { width, height });
    for (const mirror of [cabin.mirrors.inside!, cabin.mirrors.left!]) {
      const [x, y, z] = mirror.position.map((value, axis) => value - cabin.eye[axis]);
      for (const side of [-0.5, 0.5]) {
        expect(paneShows(pane, { x, y: y + side * mirror.width, z: z + side * mirror.height })).toBe(true);
      }
    }
  });
});

describe("the chase camera", () => {
  it.each([1, 3] as const)("stays above a steep slope behind the car on %i screen(s)", (screens) => {
    const settings = { ...DEFAULT_VIEW_SETTINGS, viewpoint: "chase" as const, screens };
    const panes = framePanes(settings, cabin, { width: screens * 1920, height: 1080 });
    const observer = observerOn(-0.6);
    const snapshot = looking(0, 0);
    observer.follow(snapshot);
    const { position } = observer.pose("chase", poseAt(snapshot.bodies, 0), panes[screens >> 1].frustum);
    expect(position.x).toBeLessThan(-3);
    expect(position.z + 0.6 * position.x).toBeGreaterThan(1);
  });
});
