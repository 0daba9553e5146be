import type { JSX } from "preact";
import { t } from "../language.ts";
import { useFirstFocus } from "./focus.ts";

interface Props {
  title: string;
  lines: string[];
  /** The program's own words, for a bug report. */
  detail?: string;
  onLeave(): void;
}

/** A whole page that says what went wrong, and offers the way back. */
export function Problem({ title, lines, detail, onLeave }: Props): JSX.Element {
  return (
    <main class="page problem">
      <div role="alert">
        <h1>{title}</h1>
        {lines.map((line) => (
          <p>{line}</p>
        ))}
        {detail && <pre>{detail}</pre>}
      </div>
      <button class="primary" ref={useFirstFocus()} onClick={onLeave}>
        {t("back")}
      </button>
    </main>
  );
}
