import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { expect, it } from "vitest";
import { drape } from "../../../src/view/scenery/draping.ts";
import { builtAreas, chunksFor } from "../../../src/view/scenery/footings.ts";
import { raisedFaces } from "../../../src/view/scenery/raised-ground.ts";
import { flattened } from "../../../src/view/terrain/sampler.ts";
import { layOut } from "../../../src/world/scene/layout.ts";
import { loadSetup } from "../../../src/world/scene/setup.ts";
import type { Land } from "../../../src/world/terrain/chunks.ts";
import { featureSchema } from "../../../src/world/terrain/features.ts";
import { generatedLand } from "../../../src/world/terrain/generated-land.ts";
import { Ground } from "../../../src/world/terrain/ground.ts";
import { diskFiles } from "../../../tools/host/files.ts";
import { chunksOf } from "../../support/land.ts";

it("lays a long strip over hills within 5 mm of what the wheels feel, and covers its whole plan", () => {
  const chunks = chunksOf({ hills: { height: 20, wavelength: 120 }, roughness: "iso-d" });
  const profile = [
    [0, 0.1],
    [90, 0.6],
  ];
  const strip = featureSchema.parse({ type: "strip", x: 5, y: -3, heading: 0.7, width: 3, profile });
  const ground = new Ground(chunks, [strip]);
  const underlay = { land: new Ground(chunks, [flattened(strip)]), isEven: false };
  let area = 0;
  for (const face of raisedFaces(strip).tops.flatMap((top) => drape(underlay, top))) {
    for (let i = 2; i < face.length; i++) {
      const [a, b, c] = [face[0], face[i - 1], face[i]].map(({ position }) => position);
      const { x, y, z } = Vector3.Lerp(Vector3.Center(a, c), b, 0.1);
      expect(Math.abs(z - ground.heightAt(x, y))).toBeLessThan(0.005);
      area += b.subtract(a).cross(c.subtract(a)).z / 2;
    }
  }
  expect(area).toBeCloseTo(90 * 3, 4);
});

it("has the finest chunks under every prop of a land that comes late, and coarser ones if they would be too many", async () => {
  const setup = loadSetup(diskFiles, { scene: "off-road" });
  const hills = generatedLand(setup.scene);
  const late: Land = { ...hills, load: async (...place) => hills.load(...place) };
  const layout = layOut(setup);
  const truth = new Ground(chunksOf({ hills: setup.scene.terrain.hills }), []);
  const ground = new Ground(await chunksFor(late, builtAreas(layout)), []);
  for (const { x, y } of layout.props) expect(ground.heightAt(x, y)).toBe(truth.heightAt(x, y));
  const few = await chunksFor(late, builtAreas(layout), 6);
  expect(few.count).toBeLessThanOrEqual(6);
  for (const { x, y } of layout.props) expect(new Ground(few, []).heightAt(x, y)).toBeCloseTo(truth.heightAt(x, y), 0);
});
