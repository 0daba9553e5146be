/** Another trial on the same terrain file: what its ground is made of, and where the drive begins. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { REACH } from "../../world/parameters/fields.ts";
import type { Setup } from "../../world/scene/setup.ts";
import { SURFACE_NAMES, type SurfaceName } from "../../world/terrain/surfaces.ts";
import { t, typedNumber } from "../language.ts";
import { Choice } from "../widgets/choice.tsx";
import { NumberInput } from "../widgets/number-input.tsx";

/** Leaves code 0 as the file's own table has it. */
const OWN = "own";
const ROUGHNESS = [OWN, "smooth", "iso-b", "iso-c", "iso-d", "iso-e", "iso-f"];
const AXES = ["x", "y"] as const;

function roughnessWords(name: string): string {
  return name.startsWith("iso-")
    ? name.replace("-", " ").toUpperCase()
    : t(name === OWN ? "ground.own" : "ground.smooth");
}

function isPlace(text: string): boolean {
  return Math.abs(typedNumber(text)) <= REACH;
}

export function GroundForm({ setup, onTrial }: { setup: Setup; onTrial(setup: Setup): void }): JSX.Element {
  const { terrain, start } = setup.scene;
  const [surface, setSurface] = useState<SurfaceName | typeof OWN>(terrain.tractionTable?.[0] ?? OWN);
  const [roughness, setRoughness] = useState(terrain.bumpinessTable?.[0] ?? OWN);
  const [place, setPlace] = useState({ x: start?.x.toFixed(0) ?? "0", y: start?.y.toFixed(0) ?? "0" });
  const isComplete = AXES.every((axis) => isPlace(place[axis]));

  function submit(event: Event): void {
    event.preventDefault();
    if (!isComplete) return;
    const tractionTable = surface === OWN ? undefined : [surface, ...(terrain.tractionTable?.slice(1) ?? [])];
    const bumpinessTable = roughness === OWN ? undefined : [roughness, ...(terrain.bumpinessTable?.slice(1) ?? [])];
    const moved = start && { ...start, x: typedNumber(place.x), y: typedNumber(place.y) };
    onTrial({
      ...setup,
      scene: { ...setup.scene, terrain: { ...terrain, tractionTable, bumpinessTable }, start: moved },
    });
  }

  return (
    <form class="form" onSubmit={submit}>
      <Choice
        label={t("ground.surface")}
        options={[OWN, ...SURFACE_NAMES] as const}
        value={surface}
        name={(name) => t(name === OWN ? "ground.own" : `surfaces.${name}`)}
        onChange={setSurface}
      />
      <Choice
        label={t("ground.roughness")}
        options={ROUGHNESS}
        value={roughness}
        name={roughnessWords}
        onChange={setRoughness}
      />
      <div class="buttons trial">
        {start &&
          AXES.map((axis) => (
            <label class="field">
              <span class="caption">{t(`ground.${axis}`)}</span>
              <NumberInput
                label={t(`ground.${axis}`)}
                text={place[axis]}
                isValid={isPlace(place[axis])}
                onText={(text) => setPlace({ ...place, [axis]: text })}
              />
            </label>
          ))}
        <button class="primary" disabled={!isComplete}>
          {t("ground.go")}
        </button>
      </div>
      {!isComplete && <small role="alert">⚠ {t("ground.within", { reach: REACH })}</small>}
    </form>
  );
}
