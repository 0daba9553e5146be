import type { JSX } from "preact";
import type { ExamStatus, Fault } from "../../world/course/score.ts";
import { clockTime, say, t } from "../language.ts";

/** How long a fault stays on the screen, s. */
const NOTICE_SECONDS = 6;
const MOST_NOTICES = 2;

/** What a fault costs, in a word or a number. */
export function penaltyOf(fault: Fault): string {
  return fault.fails ? t("sheet.fails") : `−${fault.points}`;
}

interface Props {
  exam: ExamStatus;
  seconds: number;
  /** Who is driving, and whether it counts. */
  caption: string;
}

/** The score, what to do now, the time left and the latest faults. */
export function ExamPanel({ exam, seconds, caption }: Props): JSX.Element {
  const recent = exam.faults.filter((fault) => seconds - fault.t < NOTICE_SECONDS).slice(-MOST_NOTICES);
  return (
    <section class="exam">
      <div class="pane status">
        <div class="figure">
          <strong>{exam.score}</strong>
          <small>{caption}</small>
        </div>
        <p aria-live="polite">{say(exam.prompt)}</p>
        {exam.timeLeft !== null && (
          <div class="figure" role="timer">
            <strong>{clockTime(Math.max(0, Math.ceil(exam.timeLeft)))}</strong>
            <small>{t("drive.timeLeft")}</small>
          </div>
        )}
      </div>
      {recent.map((fault) => (
        <p class="pane notice" role="alert" key={`${fault.t} ${fault.rule}`}>
          <strong>✕ {penaltyOf(fault)}</strong> {say(fault.message)}
        </p>
      ))}
    </section>
  );
}
