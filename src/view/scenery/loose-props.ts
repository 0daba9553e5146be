/** Cones and poles, which a collision moves. Each kind of part is one mesh, with an instance for every prop. */
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { isLoose, PROP_SIZES, type Prop } from "../../world/scene/props.ts";
import { POSE } from "../../world/snapshot.ts";
import { poseAt } from "../frames.ts";
import { setInstances } from "./instances.ts";
import { plainMaterial, type Site } from "./shading.ts";
import { Sketch } from "./sketch.ts";

const ORANGE = "#e8480c";
const RED = "#c81e1e";
const WHITE = "#eeeeea";
const RUBBER = "#262626";

/** Shares of a cone's height at which its colour changes. */
const CONE_BANDS = [0.045, 0.34, 0.49, 0.6, 0.79, 1];
const ROD_BANDS = 7;

/** One metre high. */
function sketchCone(): Sketch {
  const base = PROP_SIZES.coneRadiusShare;
  const radiusAt = (z: number): number => 0.73 * base * (1 - z) + 0.03 * z;
  const sketch = new Sketch().paint(RUBBER).rod([0, 0, 0], [0, 0, CONE_BANDS[0]], base, 0.96 * base, 8);
  sketch.rod([0, 0, 0.01], [0, 0, 0], base, base, 8);
  CONE_BANDS.slice(1).forEach((top, band) => {
    const bottom = CONE_BANDS[band];
    sketch.paint(band % 2 === 0 ? ORANGE : WHITE).rod([0, 0, bottom], [0, 0, top], radiusAt(bottom), radiusAt(top), 14);
  });
  return sketch;
}

/** One metre long. */
function sketchRod(): Sketch {
  const sketch = new Sketch();
  for (let band = 0; band < ROD_BANDS; band++) {
    sketch.paint(band % 2 === 0 ? RED : WHITE);
    sketch.rod([0, 0, band / ROD_BANDS], [0, 0, (band + 1) / ROD_BANDS], PROP_SIZES.poleRadius);
  }
  return sketch;
}

function sketchFoot(): Sketch {
  const { poleFootRadius, poleFootHeight } = PROP_SIZES;
  const sketch = new Sketch().paint(RUBBER).rod([0, 0, 0.01], [0, 0, 0], poleFootRadius);
  return sketch.rod([0, 0, 0], [0, 0, poleFootHeight], poleFootRadius, 0.85 * poleFootRadius);
}

interface Part {
  name: string;
  sketch(): Sketch;
  /** Places the part in a prop's frame, if the prop has one. */
  fit(prop: Prop): Matrix | undefined;
}

const PARTS: Part[] = [
  {
    name: "cones",
    sketch: sketchCone,
    fit: ({ type, height }) => (type === "cone" ? Matrix.Scaling(height, height, height) : undefined),
  },
  {
    name: "poles",
    sketch: sketchRod,
    fit({ type, height }) {
      if (type === "cone") return undefined;
      const bottom = type === "hanging-pole" ? Math.min(PROP_SIZES.hangingGap, height / 2) : 0;
      return Matrix.Scaling(1, 1, height - bottom).setTranslationFromFloats(0, 0, bottom);
    },
  },
  { name: "pole feet", sketch: sketchFoot, fit: ({ type }) => (type === "pole" ? Matrix.Identity() : undefined) },
];

export interface LooseProps {
  meshes: Mesh[];
  /** Takes a snapshot's poses. */
  update(poses: Float64Array): void;
}

export function createLooseProps(site: Site, props: readonly Prop[]): LooseProps {
  const loose = props.filter(isLoose);
  const anchor = new Vector3(loose[0]?.x, loose[0]?.y);
  const material = plainMaterial(site, "plastic props", 0.5);
  const batches = PARTS.flatMap(({ name, sketch, fit }) => {
    const members = loose.flatMap((prop, index) => {
      const fitting = fit(prop);
      return fitting ? [{ index, fitting }] : [];
    });
    if (members.length === 0) return [];
    const mesh = sketch().build(name, material, site.frame.root);
    mesh.position.copyFrom(anchor);
    const fittings = members.map(({ fitting }) => fitting);
    setInstances(mesh, fittings, false);
    return [{ mesh, members }];
  });

  const shown = new Float64Array(POSE.size * loose.length).fill(NaN);
  return {
    meshes: batches.map(({ mesh }) => mesh),
    update(poses) {
      if (poses.every((value, i) => value === shown[i])) return;
      shown.set(poses);
      for (const { mesh, members } of batches) {
        members.forEach(({ index, fitting }, instance) => {
          const { position, rotation } = poseAt(poses, index);
          const frame = Matrix.Compose(Vector3.OneReadOnly, rotation, position.subtractInPlace(anchor));
          mesh.thinInstanceSetMatrixAt(instance, fitting.multiply(frame), false);
        });
        mesh.thinInstanceBufferUpdated("matrix");
        mesh.thinInstanceRefreshBoundingInfo();
      }
    },
  };
}
