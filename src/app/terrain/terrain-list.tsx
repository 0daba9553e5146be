/** The terrain that the browser keeps. */
import type { JSX } from "preact";
import { dateAndTime, lengthWords, t } from "../language.ts";
import { deleteTerrain, listTerrains, type StoredTerrain } from "../storage/terrains.ts";
import { DeleteButton } from "../widgets/delete-button.tsx";
import { download, FileButton } from "../widgets/files.tsx";
import { StoredList } from "../widgets/stored-list.tsx";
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
  return (
    <StoredList
      title={t("terrain.title")}
      opener={<FileButton label={t("terrain.choose")} onFiles={onFiles} />}
      none={t("terrain.none")}
      failed={t("storage.deleting")}
      footnote={t("terrain.deleting")}
      list={listTerrains}
      row={(terrain, { refresh, fail }) => (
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
      )}
      onLeave={onLeave}
    />
  );
}
