import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { clockTime, dateAndTime, modeName, say, t } from "../language.ts";
import { deleteDrive, fetchDrive, listDrives, type DriveSummary, type PastDrive } from "../storage/drives.ts";
import { useShortcuts } from "../widgets/focus.ts";
import { RECORDING_ENDING } from "./recording-file.ts";
import { VerdictLabel, verdictOf } from "./verdict.tsx";

/** Deleting takes a second press, since it can't be undone. */
function DriveRow({ drive, onOpen, onDelete }: { drive: DriveSummary; onOpen(): void; onDelete(): void }): JSX.Element {
  const [isSure, setSure] = useState(false);
  const { result } = drive;
  const mode = result.score !== null && modeName(drive.instructor, drive.practice);
  return (
    <li>
      <button class="open" onClick={onOpen}>
        <span class="words">
          {say(drive.scene)}
          <small>
            {[dateAndTime(drive.date), mode, say(drive.vehicle), clockTime(result.seconds)].filter(Boolean).join(" · ")}
          </small>
        </span>
        <VerdictLabel verdict={verdictOf(result, drive.passMark)} />
        <strong>{result.score}</strong>
      </button>
      <button onClick={() => (isSure ? onDelete() : setSure(true))} onBlur={() => setSure(false)}>
        {t(isSure ? "past.reallyDelete" : "past.delete")}
      </button>
    </li>
  );
}

interface Props {
  onOpen(drive: PastDrive): void;
  onOpenFile(file: File): void;
  onLeave(): void;
}

export function PastDrives({ onOpen, onOpenFile, onLeave }: Props): JSX.Element {
  const [drives, setDrives] = useState<DriveSummary[]>();
  const [problem, setProblem] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const fail = (error: Error): void => setProblem(error.message);
  const refresh = (): Promise<void> => listDrives().then(setDrives, fail);
  useEffect(() => void refresh(), []);
  useShortcuts({ Escape: onLeave });
  return (
    <main class="page past">
      <header class="bar">
        <h1>{t("past.title")}</h1>
        <p class="muted">{t("past.about")}</p>
        <button onClick={() => picker.current?.click()}>{t("past.openFile")}</button>
        <button onClick={onLeave}>
          {t("toMenu")} <kbd>Esc</kbd>
        </button>
        <input
          hidden
          ref={picker}
          type="file"
          accept={RECORDING_ENDING}
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.[0]) onOpenFile(currentTarget.files[0]);
            currentTarget.value = "";
          }}
        />
      </header>
      {problem !== undefined && (
        <p class="empty" role="alert">
          ⚠ {t("storage.reading")} {problem}
        </p>
      )}
      {!drives && problem === undefined && <p class="empty">{t("loading")}</p>}
      {drives?.length === 0 && <p class="empty">{t("past.none")}</p>}
      <ul class="drives">
        {drives?.map((drive) => (
          <DriveRow
            key={drive.date}
            drive={drive}
            onOpen={() => fetchDrive(drive, say(drive.scene)).then(onOpen, fail)}
            onDelete={() => deleteDrive(drive.date).then(refresh, fail)}
          />
        ))}
      </ul>
    </main>
  );
}
