/** Shows what a keyboard can't let the driver feel: where the pedals, the lever and the wheel are. */
import type { JSX } from "preact";
import type { Snapshot } from "../../world/snapshot.ts";
import type { Vehicle } from "../../world/vehicle/vehicle.ts";
import { kilometresAnHour, t } from "../language.ts";

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function Pedal({ label, position, mark }: { label: string; position: number; mark?: number }): JSX.Element {
  return (
    <div class="pedal" role="meter" aria-label={label} aria-valuenow={Math.round(100 * position)}>
      <div class="travel">
        <i style={{ height: percent(position) }} />
        {mark !== undefined && <b style={{ top: percent(mark) }} />}
      </div>
      <small>{label}</small>
    </div>
  );
}

/** The wheel's angle, in the turns that instructors count. */
function Steering({ steering, wheelAngle }: { steering: number; wheelAngle: number }): JSX.Element {
  const turns = (Math.abs(wheelAngle) / (2 * Math.PI)).toFixed(2);
  const words = Number(turns) === 0 ? t("drive.straight") : t(steering > 0 ? "drive.left" : "drive.right", { turns });
  return (
    <div class="steering">
      <div class="travel">
        <i style={{ left: percent((1 - Math.max(steering, 0)) / 2), width: percent(Math.abs(steering) / 2) }} />
      </div>
      <small>{words}</small>
    </div>
  );
}

function gearName(gear: number, isManual: boolean): string {
  if (gear <= 0) return gear < 0 ? "R" : "N";
  return isManual ? String(gear) : "D";
}

export function ControlPanel({ snapshot, vehicle }: { snapshot: Snapshot; vehicle: Vehicle }): JSX.Element {
  const { controls, readings } = snapshot;
  const isManual = vehicle.gearbox.type === "manual";
  return (
    <section class="pane controls">
      <div class="figure gear">
        <strong>{gearName(controls.gear, isManual)}</strong>
        {controls.handbrake > 0 ? <small class="set">{t("drive.handbrake")}</small> : <small>{t("drive.gear")}</small>}
      </div>
      <div class="figure speed">
        <strong>{kilometresAnHour(readings.speed)}</strong>
        <small>km/h</small>
      </div>
      {isManual && <Pedal label={t("drive.clutch")} position={controls.clutch} mark={vehicle.clutch.bitingPoint} />}
      <Pedal label={t("drive.brake")} position={controls.brake} />
      <Pedal label={t("drive.throttle")} position={controls.throttle} />
      <span class={controls.indicator > 0 ? "indicator on" : "indicator"}>{controls.indicator > 0 ? "◀" : "◁"}</span>
      <Steering steering={controls.steering} wheelAngle={readings.steeringWheel} />
      <span class={controls.indicator < 0 ? "indicator on" : "indicator"}>{controls.indicator < 0 ? "▶" : "▷"}</span>
    </section>
  );
}
