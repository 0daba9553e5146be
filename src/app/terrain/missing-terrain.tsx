import type { JSX } from "preact";
import type { Setup } from "../../world/scene/setup.ts";
import { t } from "../language.ts";
import { FileButton } from "../widgets/files.tsx";
import { useShortcuts } from "../widgets/focus.ts";
import { serverOf } from "./find.ts";

interface Props {
  setup: Setup;
  onFiles(files: File[]): void;
  onServer(address: string): void;
  onLeave(): void;
}

/** Asks for the terrain of a recorded drive. */
export function MissingTerrain({ setup, onFiles, onServer, onLeave }: Props): JSX.Element {
  const address = serverOf(setup);
  useShortcuts({ Escape: onLeave });
  return (
    <main class="page problem">
      <div role="alert">
        <h1>{t("terrain.missing")}</h1>
        <p>{t("terrain.missingAdvice")}</p>
        <p>
          <strong>{setup.scene.terrain.file}</strong>
          <br />
          <small>{t("terrain.fingerprint", { fingerprint: setup.terrainFingerprint })}</small>
        </p>
      </div>
      <div class="buttons">
        <FileButton primary label={t("terrain.choose")} onFiles={onFiles} />
        {address && <button onClick={() => onServer(address)}>{t("terrain.fromServer")}</button>}
        <button onClick={onLeave}>
          {t("back")} <kbd>Esc</kbd>
        </button>
      </div>
    </main>
  );
}
