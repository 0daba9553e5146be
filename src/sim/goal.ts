/** The goal of a scene whose route has an end: to follow the route there. */
import type { Point } from "../math/plane.ts";
import { hypot } from "../math/portable.ts";
import { valueAt, type Curve } from "../math/scalar.ts";
import { traceRoute, type SceneRoute } from "../world/scene/route.ts";
import { TICK } from "../world/snapshot.ts";
import type { Components } from "./components.ts";
import type { Observation } from "./observation.ts";

/** The vehicle must pass this near each place of the route in turn, and then come this near its end, m. */
const ON_THE_WAY = 15;
const AT_THE_END = 3;

/** The mark that it must keep near runs ahead at most this many times its own speed, so a small ring must be driven. */
const MARK_PACE = 2;

export class Goal {
  private readonly store: Components["Goal"];
  private readonly entity: number;
  private readonly x: Curve;
  private readonly y: Curve;
  private readonly length: number;

  constructor(route: SceneRoute, components: Components, entity: number) {
    const places = traceRoute(route);
    this.store = components.Goal;
    this.entity = entity;
    this.x = places.map(({ along, x }): Point => [along, x]);
    this.y = places.map(({ along, y }): Point => [along, y]);
    this.length = places[places.length - 1].along;
  }

  get reached(): boolean {
    return this.store.reached[this.entity] === 1;
  }

  watch(seen: Observation): void {
    const { mark, reached } = this.store;
    const { entity, length } = this;
    const distance = hypot(seen.x - valueAt(this.x, mark[entity]), seen.y - valueAt(this.y, mark[entity]));
    if (mark[entity] === length && distance < AT_THE_END) reached[entity] = 1;
    if (distance > ON_THE_WAY) return;
    mark[entity] = Math.min(length, mark[entity] + MARK_PACE * Math.abs(seen.readings.speed) * TICK);
  }
}
