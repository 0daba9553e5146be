import type { JSX } from "preact";
import { t } from "../language.ts";
import { useShortcuts } from "./focus.ts";

/** A whole page, while a terrain is being opened. */
export function Waiting({ onLeave }: { onLeave(): void }): JSX.Element {
  useShortcuts({ Escape: onLeave });
  return (
    <main class="loading">
      <p role="status">
        <span class="spinner" /> {t("delay.terrain")}
      </p>
      <button onClick={onLeave}>
        {t("import.cancel")} <kbd>Esc</kbd>
      </button>
    </main>
  );
}
