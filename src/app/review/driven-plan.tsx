import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Bounds, Point } from "../../math/plane.ts";
import type { PathPoint, Recording } from "../../sim/recording/recording.ts";
import type { Layout } from "../../world/scene/layout.ts";
import { dimensionsOf } from "../../world/vehicle/dimensions.ts";
import { say, t } from "../language.ts";
import type { TerrainSource } from "../terrain/source.ts";
import { Choice } from "../widgets/choice.tsx";
import { extentOf, framing, Plan, PlanVehicle, svgPoints, unitOf } from "../widgets/plan.tsx";
import { legsOf, placePins, poseAt } from "./path-marks.ts";

/** What the plan is zoomed to: a fault, an item or, with neither, the whole drive. */
export interface Zoom {
  item?: number;
  fault?: number;
}

const WHOLE = -1;

/** In hundredths of the plan's height. */
const PIN_RADIUS = 2.6;

interface Props {
  recording: Recording;
  layout: Layout;
  terrain?: TerrainSource;
  path: PathPoint[];
  zoom: Zoom;
  onZoom(zoom: Zoom): void;
}

/** The course with the driven path, the numbered faults, and the car where it ended or where a chosen fault was. */
export function DrivenPlan({ recording, layout, terrain, path, zoom, onZoom }: Props): JSX.Element {
  const { setup } = recording;
  const { faults } = recording.result;
  const { outline, length } = dimensionsOf(setup.vehicle);
  const items = layout.course?.items ?? [];
  // Reverse goes on top: the car leaves a bay on the line that it came in by.
  const legs = useMemo(() => legsOf(path).sort((a, b) => Number(a.isReverse) - Number(b.isReverse)), [path]);
  const places = faults.map(({ x, y }): Point => [x, y]);
  const chosen = zoom.fault === undefined ? undefined : faults[zoom.fault];
  const pose = (chosen && poseAt(chosen, path, outline)) ?? path.at(-1) ?? layout.start;

  function shownBounds(): Bounds {
    if (chosen) return framing([[chosen.x, chosen.y]], 1.4 * length);
    if (zoom.item !== undefined) return framing(items[zoom.item].area, length / 2);
    const driven = legs.flatMap((leg) => leg.points);
    if (!layout.course && !setup.scene.route) return framing([...driven, [pose.x, pose.y]], 2 * length);
    return framing([...extentOf(setup, layout), ...driven], length / 2);
  }

  const bounds = shownBounds();
  const radius = PIN_RADIUS * unitOf(bounds);
  return (
    <figure class="driven">
      {(items.length > 1 || chosen) && (
        <Choice
          bare
          label={t("sheet.zoom")}
          options={items.length > 1 ? [WHOLE, ...items.keys()] : [WHOLE]}
          value={chosen ? NaN : (zoom.item ?? WHOLE)}
          name={(item) => (item === WHOLE ? t("sheet.whole") : say(items[item].title))}
          onChange={(item) => onZoom(item === WHOLE ? {} : { item })}
        />
      )}
      <Plan setup={setup} layout={layout} terrain={terrain} bounds={bounds} label={t("sheet.plan")}>
        <PlanVehicle outline={outline} at={pose} />
        {legs.map((leg) => (
          <polyline class={leg.isReverse ? "path reverse" : "path"} points={svgPoints(leg.points)} />
        ))}
        {placePins(places, radius).map(([x, y], i) => (
          <g class={i === zoom.fault ? "pin chosen" : "pin"} onClick={() => onZoom({ fault: i })}>
            <polyline points={svgPoints([places[i], [x, y]])} />
            <circle cx={places[i][0]} cy={-places[i][1]} r={radius / 4} />
            <g transform={`translate(${x} ${-y}) scale(${radius / 10})`}>
              <circle r={10} />
              <text>{i + 1}</text>
            </g>
          </g>
        ))}
      </Plan>
      <figcaption class="muted">
        <span class="legend" /> {t("sheet.forward")} <span class="legend reverse" /> {t("sheet.reverse")}
        <span class="note">{t("sheet.pathNote")}</span>
      </figcaption>
    </figure>
  );
}
