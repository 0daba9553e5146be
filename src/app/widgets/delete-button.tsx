import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language.ts";

/** Deleting takes a second press, since it can't be undone. */
export function DeleteButton({ onDelete }: { onDelete(): void }): JSX.Element {
  const [isSure, setSure] = useState(false);
  return (
    <button onClick={() => (isSure ? onDelete() : setSure(true))} onBlur={() => setSure(false)}>
      {t(isSure ? "past.reallyDelete" : "past.delete")}
    </button>
  );
}
