import { describe, expect, it } from "vitest";
import { measureProfile } from "../../../src/analysis/profile/profilometer.ts";
import { routeOf } from "../../../src/analysis/profile/route.ts";
import { Survey } from "../../../src/analysis/profile/survey.ts";
import { seededRandom } from "../../../src/math/random.ts";
import { featureSchema } from "../../../src/world/terrain/features.ts";
import { generatedLand } from "../../../src/world/terrain/generated-land.ts";
import { SURFACE_NAMES } from "../../../src/world/terrain/surfaces.ts";
import { terrainSchema } from "../../../src/world/terrain/terrain.ts";

const landOf = (terrain) => generatedLand({ terrain: terrainSchema.parse(terrain), roughness: {} });
const groundOf = (terrain = {}, ...features) =>
  new Survey(
    landOf(terrain),
    features.map((feature) => featureSchema.parse(feature)),
  );
const column = (points, i) => Float64Array.from(points, (point) => point[i]);
const through = (points) => routeOf({ x: column(points, 0), y: column(points, 1) });
const eastward = (...stops) => through(stops.map((x) => [x, 0]));
const steps = (count, point) => Array.from({ length: count + 1 }, (_, i) => point(i / count));
const worst = (values, expected) => Math.max(...[...values].map((value, i) => Math.abs(value - expected(i))));

describe("the path", () => {
  it("is read at equal arcs round a circle driven at a rising speed, with the left track inside", async () => {
    const route = through(steps(5000, (t) => [20 * Math.cos(6 * t * t), 20 * Math.sin(6 * t * t)]));
    const { x, y, tracks } = await measureProfile(groundOf(), route, { spacing: 0.25, track: 2 });
    expect(route.length).toBeCloseTo(120, 3);
    expect(worst(x, (i) => 20 * Math.cos(i / 80)) + worst(y, (i) => 20 * Math.sin(i / 80))).toBeLessThan(1e-3);
    expect(worst(tracks[0].x, (i) => 19 * Math.cos(i / 80))).toBeLessThan(0.01);
    expect(worst(tracks[1].y, (i) => 21 * Math.sin(i / 80))).toBeLessThan(0.01);
  });

  it("gains no length while the vehicle stands and rocks", () => {
    const random = seededRandom(1);
    const standing = steps(1000, () => [5 + 0.004 * random(), 0.004 * random()]);
    const route = through([[0, 0], [0, 0], ...standing, [10, 0], [10, 0]]);
    expect(route).toMatchObject({ length: expect.closeTo(10, 3), reversals: 0 });
  });

  it("adds little for a fix that wanders by 2 cm while it stands", () => {
    const random = seededRandom(4);
    const standing = steps(1000, () => [4.98 + 0.04 * random(), 0.04 * random() - 0.02]);
    const route = through([...steps(100, (t) => [5 * t, 0]), ...standing, ...steps(100, (t) => [5 + 5 * t, 0])]);
    expect(route).toMatchObject({ length: expect.closeTo(10, 1), reversals: 0 });
  });

  it("goes on through a reversal, and keeps the left track on the vehicle's left", async () => {
    const route = eastward(0, 3, 10, 10, 7, 4, 12);
    const { x, tracks } = await measureProfile(groundOf(), route, { spacing: 0.1, track: 2 });
    expect(route).toMatchObject({ length: 24, reversals: 2 });
    expect(worst(x, (i) => (i <= 100 ? i : i <= 160 ? 200 - i : i - 120) / 10)).toBeLessThan(1e-9);
    expect(worst(tracks[0].y, () => 1)).toBeLessThan(1e-9);
  });

  it("tells by its yaw that a drive began in reverse", async () => {
    const route = routeOf({ x: Float64Array.of(0, -5), y: Float64Array.of(0, 0), yaw: Float64Array.of(0, 0) });
    expect((await measureProfile(groundOf(), route, { spacing: 1, track: 2 })).tracks[0].y[3]).toBe(1);
  });

  it("takes a sharp corner for a corner", async () => {
    const route = through([...steps(200, (t) => [10 * t, 0]), ...steps(200, (t) => [10 - 6 * t, 8 * t])]);
    const [left] = (await measureProfile(groundOf(), route, { spacing: 0.5, track: 2 })).tracks;
    expect([route.reversals, left.x[30], left.y[30]]).toEqual([0, expect.closeTo(6.2, 6), expect.closeTo(3.4, 6)]);
  });
});

describe("the ground", () => {
  it("is fetched a few chunks at a time on a long path, and let go behind", async () => {
    const plane = landOf({ gradeEast: 0.1 });
    const loads = [];
    let [waiting, mostWaiting] = [0, 0];
    const load = async (...place) => {
      loads.push(place[1]);
      mostWaiting = Math.max(mostWaiting, ++waiting);
      await new Promise(setImmediate);
      waiting--;
      return plane.load(...place);
    };
    const shares = [];
    const survey = new Survey({ ...plane, load }, []);
    const { x, tracks } = await measureProfile(survey, eastward(0, 50_000, 0), { spacing: 20 }, (share) =>
      shares.push(share),
    );
    expect(worst(tracks[0].height, (i) => 0.1 * x[i])).toBeLessThan(1e-9);
    expect(mostWaiting).toBeLessThanOrEqual(16);
    expect(loads.filter((column) => column === 360)).toHaveLength(2);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  it("gives back a strip's heights, normals and surface", async () => {
    const ramp = {
      type: "strip",
      x: 10,
      y: 0,
      heading: 0,
      width: 4,
      profile: [
        [0, 0],
        [10, 2],
        [20, 0],
      ],
    };
    const [track] = (await measureProfile(groundOf({}, ramp), eastward(0, 40), { spacing: 0.5 })).tracks;
    expect(worst(track.height, (i) => Math.max(0, 2 - Math.abs(i / 2 - 20) / 5))).toBeLessThan(1e-12);
    expect(track.normalX[30]).toBeCloseTo(-Math.sin(Math.atan(0.2)), 12);
    expect([10, 30].map((i) => SURFACE_NAMES[track.surface[i]])).toEqual(["grass", "concrete"]);
  });

  it("shows a disc's chord under one track only", async () => {
    const disc = { type: "disc", x: 5, y: 1.3, radius: 0.5, height: 0.1 };
    const [left, right] = (await measureProfile(groundOf({}, disc), eastward(0, 10), { spacing: 0.01, track: 2 }))
      .tracks;
    expect(Math.abs(left.height.filter((z) => z === 0.1).length - 80)).toBeLessThanOrEqual(1);
    expect(worst(right.height, () => 0)).toBe(0);
  });
});

describe("the trailer", () => {
  it("sums its pitch from zero, and adds its roll on the left and takes it off on the right", async () => {
    const ground = groundOf({ gradeEast: 0.3, gradeNorth: 0.2 });
    const [left, right] = (await measureProfile(ground, eastward(50, 70), { spacing: 0.1, track: 2, trailer: 1 }))
      .tracks;
    expect(worst(left.height, (i) => 0.03 * i + Math.sin(Math.atan(0.2)))).toBeLessThan(1e-9);
    expect(worst(right.height, (i) => 0.03 * i - Math.sin(Math.atan(0.2)))).toBeLessThan(1e-9);
  });

  it("spreads a kerb over its wheelbase", async () => {
    const kerb = {
      type: "strip",
      x: 10.005,
      y: 0,
      heading: 0,
      width: 4,
      profile: [
        [0, 0.1],
        [20, 0.1],
      ],
    };
    const [{ height }] = (await measureProfile(groundOf({}, kerb), eastward(0, 20), { spacing: 0.01, trailer: 2 }))
      .tracks;
    expect(worst(height, (i) => Math.min(Math.max((i / 100 - 9.005) / 20, 0), 0.1))).toBeLessThan(3e-4);
  });
});
