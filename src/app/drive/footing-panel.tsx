import type { JSX } from "preact";
import { isSoft, surfaceCode, type SurfaceName } from "../../world/terrain/surfaces.ts";
import { t } from "../language.ts";
import type { Frame } from "../worker/messages.ts";

const PAVING: readonly SurfaceName[] = ["asphalt", "concrete"];

/** Names what is under the wheels, off the paving. An exam has its own panel in this place. */
export function FootingPanel({ frame: { footing, snapshot } }: { frame: Frame }): JSX.Element | null {
  if (!footing || snapshot.exam || footing.surfaces.every((surface) => PAVING.includes(surface))) return null;
  return (
    <p class="pane footing">
      <strong>{footing.surfaces.map((surface) => t(`surfaces.${surface}`)).join(" · ")}</strong>
      {footing.surfaces.some((surface) => isSoft(surfaceCode(surface))) && (
        <span class="muted">{t("drive.sinkage", { centimetres: Math.round(100 * footing.sinkage) })}</span>
      )}
    </p>
  );
}
