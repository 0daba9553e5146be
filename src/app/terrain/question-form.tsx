/** Asks what a source of heights leaves unsaid. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { METRES } from "../../formats/elevation/units.ts";
import { lengthWords, t, typedNumber } from "../language.ts";
import { Choice } from "../widgets/choice.tsx";
import { NumberInput } from "../widgets/number-input.tsx";
import type { Answers, Enquiry } from "./import-job.ts";

/** A cell smaller than this is hardly in metres or feet. */
const LIKE_DEGREES = 0.005;

const GREY_LEVELS = 0xffff;

interface FieldProps {
  label: string;
  text: string;
  /** What a good number comes to. */
  outcome(value: number): string | undefined;
  onText(text: string): void;
}

function isPositive(text: string): boolean {
  return typedNumber(text) > 0 && typedNumber(text) < Infinity;
}

function Field({ label, text, outcome, onText }: FieldProps): JSX.Element {
  const isValid = isPositive(text);
  return (
    <label class="field">
      <span class="caption">{label}</span>
      <NumberInput label={label} text={text} isValid={isValid} onText={onText} />
      <small>{isValid ? outcome(typedNumber(text)) : `⚠ ${t("import.positive")}`}</small>
    </label>
  );
}

interface Props {
  enquiry: Enquiry;
  hidden: boolean;
  /** The button that gives up. */
  leave: JSX.Element;
  onAnswer(answers: Answers): void;
}

export function QuestionForm({ enquiry, hidden, leave, onAnswer }: Props): JSX.Element {
  const { questions, grid, unit } = enquiry;
  const [units, setUnits] = useState(unit ?? (grid.stepX < LIKE_DEGREES ? "deg" : "m"));
  const [heightUnits, setHeightUnits] = useState<Answers["heightUnits"]>();
  const [cellSize, setCellSize] = useState("1");
  const [heightScale, setHeightScale] = useState("0.01");
  const answers = {
    units,
    heightUnits: heightUnits ?? (units === "ft" ? "ft" : "m"),
    cellSize: typedNumber(cellSize),
    heightScale: typedNumber(heightScale),
  };
  const isComplete = isPositive(cellSize) && isPositive(heightScale);

  function extent(stepX: number, stepY: number): string | undefined {
    if (units === "deg") return undefined;
    const [east, north] = [(grid.columns - 1) * stepX, (grid.rows - 1) * stepY].map((side) => side * METRES[units]);
    return t("import.extent", { east: lengthWords(east), north: lengthWords(north) });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (isComplete) onAnswer(Object.fromEntries(questions.map((question) => [question, answers[question]])));
  }

  return (
    <form class="form" hidden={hidden} onSubmit={submit}>
      <p>{t("import.unsaid", { columns: grid.columns, rows: grid.rows })}</p>
      {questions.includes("units") && (
        <div class="field">
          <Choice
            label={t("import.units")}
            options={["m", "ft", "deg"] as const}
            value={units}
            name={(option) => t(`units.${option}`)}
            onChange={setUnits}
          />
          {!questions.includes("cellSize") && <small>{extent(grid.stepX, grid.stepY)}</small>}
        </div>
      )}
      {questions.includes("cellSize") && (
        <Field
          label={t("import.cellSize", { unit: t(`units.${units}`) })}
          text={cellSize}
          outcome={(size) => extent(size, size)}
          onText={setCellSize}
        />
      )}
      {questions.includes("heightUnits") && (
        <Choice
          label={t("import.heightUnits")}
          options={["m", "ft"] as const}
          value={answers.heightUnits}
          name={(option) => t(`units.${option}`)}
          onChange={setHeightUnits}
        />
      )}
      {questions.includes("heightScale") && (
        <Field
          label={t("import.heightScale", { unit: t(`units.${answers.heightUnits}`) })}
          text={heightScale}
          outcome={(scale) =>
            t("import.blackToWhite", { height: lengthWords(scale * GREY_LEVELS * METRES[answers.heightUnits]) })
          }
          onText={setHeightScale}
        />
      )}
      <div class="buttons">
        <button class="primary" disabled={!isComplete}>
          {t("import.go")}
        </button>
        {leave}
      </div>
    </form>
  );
}
