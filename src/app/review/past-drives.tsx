import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clockTime, dateAndTime, modeName, say, t } from "../language.ts";
import { deleteDrive, fetchDrive, listDrives, type DriveSummary, type PastDrive } from "../storage/drives.ts";
import { RECORDING_ENDING } from "../terrain/delivery.ts";
import { DeleteButton } from "../widgets/delete-button.tsx";
import { FileButton } from "../widgets/files.tsx";
import { useShortcuts } from "../widgets/focus.ts";
import { VerdictLabel, verdictOf } from "./verdict.tsx";

function DriveRow({ drive, onOpen, onDelete }: { drive: DriveSummary; onOpen(): void; onDelete(): void }): JSX.Element {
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
      <DeleteButton onDelete={onDelete} />
    </li>
  );
}

interface Props {
  onOpen(drive: PastDrive): void;
  onFiles(files: File[]): void;
  onLeave(): void;
}

export function PastDrives({ onOpen, onFiles, onLeave }: Props): JSX.Element {
  const [drives, setDrives] = useState<DriveSummary[]>();
  const [problem, setProblem] = useState<string>();
  const fail = (error: Error): void => setProblem(error.message);
  const refresh = (): Promise<void> => listDrives().then(setDrives, fail);
  useEffect(() => void refresh(), []);
  useShortcuts({ Escape: onLeave });
  return (
    <main class="page past">
      <header class="bar">
        <h1>{t("past.title")}</h1>
        <p class="muted">{t("past.about")}</p>
        <FileButton label={t("past.openFile")} accept={RECORDING_ENDING} onFiles={onFiles} />
        <button onClick={onLeave}>
          {t("toMenu")} <kbd>Esc</kbd>
        </button>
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
