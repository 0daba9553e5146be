import type { JSX } from "preact";
import { t } from "../language.ts";
import { FileButton } from "../widgets/files.tsx";

/** One contour of a hill. Scaled about its summit, it gives the others. */
const CONTOUR = "M-9 1C-10-4-4-7 1-6S7-7 10-3 8 4 3 5-2 3-5 5-8.5 4-9 1Z";
const CONTOURS = [1, 2.1, 3.3, 4.7, 6.3, 8.2, 10.4, 13];

interface Props {
  onFiles(files: File[]): void;
  onList(): void;
}

export function TerrainCard({ onFiles, onList }: Props): JSX.Element {
  return (
    <article class="card" aria-label={t("terrain.own")}>
      <svg class="plan dirt contours" viewBox="-110 -42 190 90" aria-hidden>
        {CONTOURS.map((scale) => (
          <path d={CONTOUR} transform={`rotate(${-2 * scale}) scale(${scale})`} />
        ))}
      </svg>
      <div class="about">
        <h2>{t("terrain.own")}</h2>
        <p>{t("terrain.about")}</p>
        <div class="buttons">
          <FileButton label={t("terrain.choose")} onFiles={onFiles} />
          <button class="quiet" onClick={onList}>
            {t("terrain.title")}
          </button>
        </div>
      </div>
    </article>
  );
}
