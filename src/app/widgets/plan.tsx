/** A layout seen from above, as SVG in metres. SVG's y runs down the page, so north is −y. */
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boundsOf, fromLocal, type Bounds, type Placement, type Point } from "../../math/plane.ts";
import type { Layout } from "../../world/scene/layout.ts";
import { isLoose, type Prop } from "../../world/scene/props.ts";
import { traceRoute, type SceneRoute } from "../../world/scene/route.ts";
import type { Marking } from "../../world/scene/scene.ts";
import type { Setup } from "../../world/scene/setup.ts";
import { footprintOf, type Feature } from "../../world/terrain/features.ts";
import type { TerrainSource } from "../terrain/source.ts";
import { useHillShade, type HillShade } from "./hill-shade.ts";

/** Width over height of the box that a plan is usually shown in. */
const ASPECT = 1.5;
const CROWN_SHARE = 0.3;

/** What a plan with no course shows behind and ahead of the start, m. */
const AROUND_START = 15;

export function svgPoints(points: readonly Point[]): string {
  return points.map(([x, y]) => `${x.toFixed(3)},${(-y).toFixed(3)}`).join(" ");
}

/** A hundredth of the plan's height on the page, m: the unit for what keeps its size at any zoom. */
export function unitOf({ west, south, east, north }: Bounds): number {
  return Math.max((east - west) / ASPECT, north - south) / 100;
}

/** The bounds of some points, with a margin in proportion and `least` metres more. */
export function framing(points: Point[], least: number): Bounds {
  return boundsOf(points, least + 5 * unitOf(boundsOf(points)));
}

function routeLine(route: SceneRoute): Point[] {
  return traceRoute(route).map(({ x, y }) => [x, y]);
}

/** The points that a plan of the whole layout has to show. Bare paving may run off its edges. */
export function extentOf({ scene }: Setup, { course, features, start }: Layout): Point[] {
  if (course) return [...course.items.flatMap((item) => item.area), [start.x, start.y]];
  if (scene.route) return routeLine(scene.route);
  const raised = features.filter((feature) => feature.type !== "patch").flatMap(footprintOf);
  return [...raised, fromLocal(start, [-AROUND_START, 0]), fromLocal(start, [AROUND_START, 0])];
}

function FeatureShape({ feature }: { feature: Feature }): JSX.Element {
  const classes = `${feature.surface} ${feature.type}`;
  if (feature.type === "disc") return <circle class={classes} cx={feature.x} cy={-feature.y} r={feature.radius} />;
  if (feature.type === "track") {
    return <polyline class={classes} points={svgPoints(feature.points)} stroke-width={feature.width} />;
  }
  const top = feature.type === "strip" ? { ...feature, shoulder: 0 } : feature;
  return <polygon class={classes} points={svgPoints(footprintOf(top))} />;
}

function MarkingShape({ marking, unit }: { marking: Marking; unit: number }): JSX.Element {
  if (marking.type === "area") return <polygon points={svgPoints(marking.outline)} fill={marking.colour} />;
  return (
    <polyline
      points={svgPoints(marking.points)}
      stroke={marking.colour}
      stroke-width={Math.max(marking.width, 0.3 * unit)}
      stroke-dasharray={marking.dash || undefined}
    />
  );
}

function PropShape({ prop, unit }: { prop: Prop; unit: number }): JSX.Element | null {
  if (isLoose(prop)) return <circle class="loose" cx={prop.x} cy={-prop.y} r={Math.max(0.12, 0.5 * unit)} />;
  if (prop.type === "tree") return <circle class="tree" cx={prop.x} cy={-prop.y} r={CROWN_SHARE * prop.height} />;
  if (!("length" in prop)) return null;
  const depth = prop.type === "building" ? prop.depth : 0.3 * unit;
  const ends = [-1, 1].map((end) => fromLocal(prop, [(end * prop.length) / 2, 0]));
  return <polyline class="built" points={svgPoints(ends)} stroke-width={depth} />;
}

function ShadeImage({ shade: { address, bounds } }: { shade: HillShade }): JSX.Element {
  const { west, south, east, north } = bounds;
  return <image href={address} x={west} y={-north} width={east - west} height={north - south} />;
}

/** A vehicle's outline, with a mark toward its nose. */
export function PlanVehicle({ outline, at }: { outline: Point[]; at: Placement }): JSX.Element {
  const { west, east, north } = boundsOf(outline);
  const along = (share: number): number => west + share * (east - west);
  const nose: Point[] = [
    [along(0.85), 0],
    [along(0.55), 0.6 * north],
    [along(0.55), -0.6 * north],
  ];
  const placed = (points: Point[]): string => svgPoints(points.map((point) => fromLocal(at, point)));
  return (
    <g class="vehicle">
      <polygon points={placed(outline)} />
      <polygon class="nose" points={placed(nose)} />
    </g>
  );
}

interface Props {
  setup: Setup;
  layout: Layout;
  /** The file of a setup that has one. */
  terrain?: TerrainSource;
  bounds: Bounds;
  /** Left out, the plan is only a decoration. */
  label?: string;
  children?: ComponentChildren;
}

export function Plan({ setup, layout, terrain, bounds, label, children }: Props): JSX.Element {
  const { west, south, east, north } = bounds;
  const unit = unitOf(bounds);
  const shade = useHillShade(setup, bounds, terrain);
  const { route } = setup.scene;
  const works = useMemo(
    () => (
      <g>
        {layout.features.map((feature) => (
          <FeatureShape feature={feature} />
        ))}
        {shade && <ShadeImage shade={shade} />}
        {route && <polyline class="route" points={svgPoints(routeLine(route))} />}
        {layout.markings.map((marking) => (
          <MarkingShape marking={marking} unit={unit} />
        ))}
        {layout.props.map((prop) => (
          <PropShape prop={prop} unit={unit} />
        ))}
      </g>
    ),
    [layout, unit, shade],
  );
  return (
    <svg
      class={`plan ${shade?.surface ?? setup.scene.terrain.surface}`}
      viewBox={`${west} ${-north} ${east - west} ${north - south}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {works}
      {children}
    </svg>
  );
}
