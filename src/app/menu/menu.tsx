import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dimensionsOf } from "../../world/vehicle/dimensions.ts";
import type { DriveRequest } from "../address.ts";
import { currentLanguage, say, t } from "../language.ts";
import { LANGUAGES, type SettingsProps } from "../storage/settings.ts";
import { Choice } from "../widgets/choice.tsx";
import { useFirstFocus } from "../widgets/focus.ts";
import { extentOf, framing, Plan, PlanVehicle } from "../widgets/plan.tsx";
import { sceneOffers, vehicleTitles, type Offer } from "./catalogue.ts";

/** Each in its own language, for a reader who can't read the other. */
const LANGUAGE_NAMES = { en: "English", zh: "中文" };

interface CardProps {
  offer: Offer;
  isFirst: boolean;
  onBegin(instructor: boolean): void;
}

function SceneCard({ offer: { setup, layout }, isFirst, onBegin }: CardProps): JSX.Element {
  const title = say(setup.scene.title);
  const focus = useFirstFocus();
  return (
    <article class={isFirst ? "card first" : "card"} aria-label={title}>
      <div class="picture" onClick={() => onBegin(false)}>
        <Plan layout={layout} bounds={framing(extentOf(layout), 1.5)}>
          <PlanVehicle outline={dimensionsOf(setup.vehicle).outline} at={layout.start} />
        </Plan>
      </div>
      <div class="about">
        <h2 onClick={() => onBegin(false)}>{title}</h2>
        <p>{say(setup.scene.description)}</p>
        <div class="buttons">
          <button class={isFirst ? "primary" : ""} ref={isFirst ? focus : undefined} onClick={() => onBegin(false)}>
            {t("menu.drive")}
          </button>
          <button class="quiet" onClick={() => onBegin(true)}>
            {t("menu.watch")}
          </button>
        </div>
      </div>
    </article>
  );
}

interface Props extends SettingsProps {
  onBegin(request: DriveRequest): void;
  onPastDrives(): void;
}

export function Menu({ settings, change, onBegin, onPastDrives }: Props): JSX.Element {
  const offers = useMemo(sceneOffers, []);
  const titles = useMemo(vehicleTitles, []);
  const vehicles = [...titles.keys()];
  const vehicle = vehicles.find((id) => id === settings.vehicle);
  const { practice } = settings;
  return (
    <main class="page menu">
      <header class="bar">
        <h1 class="brand">Skidpad</h1>
        <p class="muted">{t("menu.tagline")}</p>
        <button onClick={onPastDrives}>{t("past.title")}</button>
        <Choice
          bare
          label={t("settings.language")}
          options={LANGUAGES}
          value={currentLanguage()}
          name={(language) => LANGUAGE_NAMES[language]}
          onChange={(language) => change({ language })}
        />
      </header>
      <section class="options">
        <Choice
          label={t("menu.vehicle")}
          options={vehicles}
          value={vehicle ?? vehicles[0]}
          name={(id) => say(titles.get(id) ?? id)}
          onChange={(id) => change({ vehicle: id })}
        />
        <Choice
          label={t(practice ? "menu.practiceMeans" : "menu.examMeans")}
          options={[false, true]}
          value={practice}
          name={(isPractice) => t(isPractice ? "practice" : "exam")}
          onChange={(isPractice) => change({ practice: isPractice })}
        />
        <Choice
          label={t("settings.screens")}
          options={[1, 3] as const}
          value={settings.screens}
          name={(screens) => t(`settings.screens${screens}`)}
          onChange={(screens) => change({ screens })}
        />
      </section>
      <section class="cards">
        {offers.map((offer, i) => (
          <SceneCard
            offer={offer}
            isFirst={i === 0}
            onBegin={(instructor) => onBegin({ scene: offer.setup.sceneId, vehicle, instructor, practice })}
          />
        ))}
      </section>
      <footer class="muted">{t("notCertified")}</footer>
    </main>
  );
}
