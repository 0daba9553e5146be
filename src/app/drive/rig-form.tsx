/** The monitors and the eye, in the centimetres and degrees that a tape measure and a protractor give. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DEGREE } from "../../math/scalar.ts";
import { defaultRig } from "../../view/screens/rig.ts";
import type { Rig } from "../../view/settings.ts";
import { t, typedNumber } from "../language.ts";
import { isPossibleRig, RIG_LIMITS, type SettingsProps } from "../storage/settings.ts";
import { Choice } from "../widgets/choice.tsx";
import { NumberInput } from "../widgets/number-input.tsx";

const CENTIMETRE = 0.01;
const MONITOR_FIGURES = ["width", "height", "bezel", "angle"] as const;
const EYE_FIGURES = ["distance", "right", "up"] as const;

interface FigureProps {
  figure: keyof typeof RIG_LIMITS;
  label: string;
  value: number;
  onChange(value: number): void;
}

/** What is typed takes effect as soon as it is a number within the limits. */
function Figure({ figure, label, value, onChange }: FigureProps): JSX.Element {
  const unit = figure === "angle" ? DEGREE : CENTIMETRE;
  const shown = (amount: number): number => Number((amount / unit).toFixed(2));
  const [low, high] = RIG_LIMITS[figure];
  const [typed, setTyped] = useState(String(shown(value)));
  const [isValid, setValid] = useState(true);
  function take(text: string): void {
    const amount = typedNumber(text) * unit;
    const isWithin = amount >= low && amount <= high;
    setTyped(text);
    setValid(isWithin);
    if (isWithin) onChange(amount);
  }
  return (
    <>
      <NumberInput label={label} text={typed} isValid={isValid} onText={take} />
      {!isValid && <small role="alert">{t("rig.range", { low: shown(low), high: shown(high) })}</small>}
    </>
  );
}

function RigFigures({ first, onPossible }: { first: Rig; onPossible(rig: Rig): void }): JSX.Element {
  const [rig, setRig] = useState(first);
  function onChange(changed: Rig): void {
    setRig(changed);
    if (isPossibleRig(changed)) onPossible(changed);
  }
  const places = rig.monitors.length === 1 ? (["centre"] as const) : (["left", "centre", "right"] as const);
  return (
    <table class="rig">
      {!isPossibleRig(rig) && (
        <caption>
          <span role="alert">⚠ {t("rig.impossible")}</span>
        </caption>
      )}
      <tbody>
        <tr>
          <td />
          {MONITOR_FIGURES.map((figure) => (
            <th scope="col">{t(`rig.${figure}`)}</th>
          ))}
        </tr>
        {places.map((place, i) => (
          <tr>
            <th scope="row">{t(`rig.monitor.${place}`)}</th>
            {MONITOR_FIGURES.filter((figure) => figure !== "angle" || place !== "centre").map((figure) => (
              <td>
                <Figure
                  figure={figure}
                  label={`${t(`rig.monitor.${place}`)}: ${t(`rig.${figure}`)}`}
                  value={rig.monitors[i][figure]}
                  onChange={(value) =>
                    onChange({ ...rig, monitors: rig.monitors.with(i, { ...rig.monitors[i], [figure]: value }) })
                  }
                />
              </td>
            ))}
          </tr>
        ))}
        <tr>
          <td />
          {EYE_FIGURES.map((figure) => (
            <th scope="col">{t(`rig.${figure}`)}</th>
          ))}
        </tr>
        <tr>
          <th scope="row">{t("rig.eye")}</th>
          {EYE_FIGURES.map((figure) => (
            <td>
              <Figure
                figure={figure}
                label={`${t("rig.eye")}: ${t(`rig.${figure}`)}`}
                value={rig.eye[figure]}
                onChange={(value) => onChange({ ...rig, eye: { ...rig.eye, [figure]: value } })}
              />
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

export function RigForm({ settings, change }: SettingsProps): JSX.Element {
  const { screens, rigs } = settings;
  const { [screens]: rig, ...others } = rigs;
  const setRig = (measured: Rig): void => change({ rigs: { ...others, [screens]: measured } });
  return (
    <div class="form">
      <div class="buttons">
        <Choice
          label={t("settings.screens")}
          options={[1, 3] as const}
          value={screens}
          name={(count) => t(`settings.screens${count}`)}
          onChange={(count) => change({ screens: count })}
        />
        <Choice
          label={t("rig.field")}
          options={[false, true]}
          value={rig !== undefined}
          name={(isMeasured) => t(isMeasured ? "rig.measured" : "rig.automatic")}
          onChange={(isMeasured) => (isMeasured ? setRig(defaultRig(screens)) : change({ rigs: others }))}
        />
      </div>
      {rig && <RigFigures key={screens} first={rig} onPossible={setRig} />}
      <p class="muted">{t(rig ? "rig.howToMeasure" : "rig.whyMeasure")}</p>
    </div>
  );
}
