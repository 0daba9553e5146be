/** A world is one drive's entities, with the ground, the collisions and the judge that go with them. */
import type { HavokPhysicsWithBindings } from "@babylonjs/havok";
import { createWorld as createEntities } from "bitecs";
import { layOut, type Layout } from "../world/scene/layout.ts";
import { isLoose } from "../world/scene/props.ts";
import type { Setup } from "../world/scene/setup.ts";
import { planeChunks, type ChunkSource } from "../world/terrain/chunks.ts";
import { Ground } from "../world/terrain/ground.ts";
import { wheelMounts } from "../world/vehicle/dimensions.ts";
import { cliffsOf } from "./collision/cliffs.ts";
import { Collisions } from "./collision/collisions.ts";
import { addProps, type Obstacle } from "./collision/props.ts";
import { createComponents, type Components } from "./components.ts";
import { createJudge, type Judge } from "./exam/judge.ts";
import type { Observation } from "./observation.ts";
import { RESIDENT_CHUNKS, ResidentChunks } from "./terrain/streaming.ts";
import type { VehicleModel } from "./vehicle/model.ts";
import { blankObservation, observe, observeControls } from "./vehicle/sensors.ts";
import { addVehicle, placeVehicle, settleVehicle } from "./vehicle/spawn.ts";

/** What the simulation can't fetch for itself. */
export interface Host {
  havok: HavokPhysicsWithBindings;
  /** The land, in place of the plane that the scene describes. It must have what lies under the start and the props. */
  chunks?: ChunkSource;
}

/** The bitecs world. */
export interface Entities {
  components: Components;
}

export interface World extends Entities {
  setup: Setup;
  layout: Layout;
  /** Ticks done. */
  tick: number;
  chunks: ResidentChunks;
  ground: Ground;
  driven: VehicleModel;
  obstacles: Obstacle[];
  collisions: Collisions;
  observation: Observation;
  judge: Judge | undefined;
}

export function createWorld(setup: Setup, host: Host): World {
  const layout = layOut(setup);
  const looseProps = layout.props.filter(isLoose).length;
  const components = createComponents({
    vehicleParts: 1 + wheelMounts(setup.vehicle).length,
    looseProps,
    others: layout.props.length - looseProps + RESIDENT_CHUNKS,
  });
  const entities = createEntities({ components });
  const source = host.chunks ?? planeChunks(setup.scene.terrain);
  const chunks = new ResidentChunks(entities, source);
  const driven = addVehicle(entities, setup.vehicle);
  const world: World = Object.assign(entities, {
    setup,
    layout,
    tick: 0,
    chunks,
    ground: new Ground(chunks, layout.features),
    driven,
    obstacles: [
      ...addProps(entities, layout.props, new Ground(source, layout.features)),
      ...cliffsOf(layout.features, new Ground(source, [])),
    ],
    collisions: new Collisions(host.havok),
    observation: blankObservation(driven),
    judge: layout.course && createJudge(setup, layout.course),
  });
  chunks.follow(layout.start.x, layout.start.y);
  placeVehicle(world, driven, layout.start);
  settleVehicle(world, driven, layout.start.speed);
  observeControls(world);
  observe(world);
  return world;
}
