/** The terrain that the browser keeps. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dateAndTime, lengthWords, t } from "../language.ts";
import { deleteTerrain, listTerrains, type StoredTerrain } from "../storage/terrains.ts";
import { DeleteButton } from "../widgets/delete-button.tsx";
import { download, FileButton } from "../widgets/files.tsx";
import { useShortcuts } from "../widgets/focus.ts";
import { stemOf } from "./delivery.ts";

function factsOf({ east, north, cell, blob, date }: StoredTerrain): string {
  const extent = `${lengthWords(east)} × ${lengthWords(north)}`;
  const megabytes = `${Math.max(0.1, blob.size / 1e6).toFixed(1)} MB`;
  return [extent, t("terrain.cells", { cell: lengthWords(cell) }), megabytes, dateAndTime(date)].join(" · ");
}

interface Props {
  onDrive(terrain: StoredTerrain): void;
  onFiles(files: File[]): void;
  onLeave(): void;
}

export function TerrainList({ onDrive, onFiles, onLeave }: Props): JSX.Element {
  const [terrains, setTerrains] = useState<StoredTerrain[]>();
  const [problem, setProblem] = useState<string>();
  const refresh = (): Promise<void> => listTerrains().then(setTerrains);
  const fail = (error: Error): void => setProblem(error.message);
  useEffect(() => void refresh(), []);
  useShortcuts({ Escape: onLeave });
  return (
    <main class="page past">
      <header class="bar">
        <h1>{t("terrain.title")}</h1>
        <p class="muted">{t("past.about")}</p>
        <FileButton label={t("terrain.choose")} onFiles={onFiles} />
        <button onClick={onLeave}>
          {t("toMenu")} <kbd>Esc</kbd>
        </button>
      </header>
      {problem !== undefined && (
        <p class="empty" role="alert">
          ⚠ {t("storage.deleting")} {problem}
        </p>
      )}
      {!terrains && <p class="empty">{t("loading")}</p>}
      {terrains?.length === 0 && <p class="empty">{t("terrain.none")}</p>}
      <ul class="drives">
        {terrains?.map((terrain) => (
          <li key={terrain.fingerprint}>
            <button class="open" onClick={() => onDrive(terrain)}>
              <span class="words">
                {stemOf(terrain.name)}
                <small>{factsOf(terrain)}</small>
              </span>
              <span class="verb">{t("menu.drive")}</span>
            </button>
            <button onClick={() => download(terrain.blob, terrain.name)}>{t("terrain.save")}</button>
            <DeleteButton onDelete={() => deleteTerrain(terrain.fingerprint).then(refresh, fail)} />
          </li>
        ))}
      </ul>
      {terrains?.[0] && <footer class="muted">{t("terrain.deleting")}</footer>}
    </main>
  );
}
