/**
 * Draws ground that is more than a paved plane: hills, terrain files, shapes, tracks, roughness and soil. A quadtree of
 * *tiles* is sampled from the one `Ground`, so what is seen is what is felt.
 */
import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { clamp } from "../../math/scalar.ts";
import { TICK, type Snapshot } from "../../world/snapshot.ts";
import type { RutBlocks } from "../../world/terrain/soil/ruts.ts";
import { poseAt } from "../frames.ts";
import { GROUND_SHEEN } from "../scenery/ground-shading.ts";
import { shadedMaterial, type Site } from "../scenery/shading.ts";
import { Bumps } from "./bumps.ts";
import type { TerrainParts } from "./sampler.ts";
import { TERRAIN } from "./terrain-shading.ts";
import { TileMesh } from "./tile-mesh.ts";
import { TileTree, type Focus } from "./tile-tree.ts";
import type { Tile } from "./tile.ts";

/** Tiles made in a frame. It goes by the drive's time, so a slow frame rate doesn't leave the land behind. */
const BUDGET = { perSecond: 720, least: 12, most: 128 };

export class Terrain {
  /** Whether pixels show the normal, east and north from −1 to 1 in red and green, and the height's fraction in blue. */
  showsGeometry = false;
  private readonly parts: TerrainParts;
  private readonly tree: TileTree;
  private readonly bumps: Bumps;
  /** The smallest first, which are the nearest, so that the depth test saves shading what they hide. */
  private drawn: Tile[] = [];
  private lastTick = 0;

  constructor(site: Site, parts: TerrainParts) {
    const { scene } = site.frame;
    const tiles = new TileMesh(site.frame);
    const bumps = new Bumps(scene, parts.layers.roughness);
    this.parts = parts;
    this.bumps = bumps;
    this.tree = new TileTree(parts, (tile, area, texels) => {
      tiles.store(tile, area, texels);
      bumps.hold(texels.roughnesses);
    });
    const textures = { tileTexels: () => tiles.texels, bumpNets: () => bumps.nets, bumpTable: () => bumps.table };
    const numbers = { horizon: () => this.tree.horizon, showsGeometry: () => Number(this.showsGeometry) };
    const material = shadedMaterial(site, { ...TERRAIN, textures, numbers }, 0.95);
    material.metallicF0Factor = GROUND_SHEEN;
    material.forceIrradianceInFragment = true;
    tiles.mesh.material = material;
    scene.onBeforeCameraRenderObservable.add(() => tiles.show(this.drawn, scene.frustumPlanes));
  }

  /** Does one frame's work. */
  follow(snapshot: Snapshot, eye: Vector3, bumpShading: boolean): void {
    const seconds = Math.abs(snapshot.tick - this.lastTick) * TICK;
    const budget = clamp(BUDGET.perSecond * seconds, BUDGET.least, BUDGET.most);
    this.lastTick = snapshot.tick;
    this.tree.follow({ vehicle: poseAt(snapshot.bodies, 0).position, eye }, budget);
    this.drawn = [...this.tree.leaves].sort((a, b) => a.rank - b.rank);
    this.bumps.follow(eye, bumpShading);
  }

  /** Makes every tile that is wanted from there. Throws what is wrong with a chunk that they need. */
  async settle(focus: Focus): Promise<void> {
    const { levels } = this.parts;
    levels.fault = undefined;
    while (!this.tree.follow(focus, BUDGET.most)) await levels.arrival();
    if (levels.fault) throw levels.fault;
  }

  takeRuts(blocks: RutBlocks): void {
    this.tree.takeRuts(blocks);
  }
}
