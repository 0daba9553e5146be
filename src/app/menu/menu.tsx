import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dimensionsOf } from "../../world/vehicle/dimensions.ts";
import type { DriveRequest } from "../address.ts";
import { currentLanguage, say, t } from "../language.ts";
import { LANGUAGES, type SettingsProps } from "../storage/settings.ts";
import { Choice } from "../widgets/choice.tsx";
import { useFirstFocus } from "../widgets/focus.ts";
import { extentOf, framing, Plan, PlanVehicle } from "../widgets/plan.tsx";
import { isOffRoad, sceneOffers, shippedVehicle, vehicleTitles, type Offer } from "./catalogue.ts";
import { TerrainCard } from "./terrain-card.tsx";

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
        <Plan setup={setup} layout={layout} bounds={framing(extentOf(setup, layout), 1.5)}>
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
  onFiles(files: File[]): void;
  onList(list: "past" | "terrains"): void;
}

export function Menu({ settings, change, onBegin, onFiles, onList }: Props): JSX.Element {
  const offers = useMemo(sceneOffers, []);
  const titles = useMemo(vehicleTitles, []);
  const vehicle = shippedVehicle(settings);
  const { practice } = settings;
  const [first, ...others] = offers;
  const card = (offer: Offer): JSX.Element => (
    <SceneCard
      offer={offer}
      isFirst={offer === first}
      onBegin={(instructor) => onBegin({ scene: offer.setup.sceneId, vehicle, instructor, practice })}
    />
  );
  return (
    <main class="page menu">
      <header class="bar">
        <h1 class="brand">Skidpad</h1>
        <p class="muted">{t("menu.tagline")}</p>
        <button onClick={() => onList("past")}>{t("past.title")}</button>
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
        <label class="choice">
          <span class="caption">{t("menu.vehicle")}</span>
          <select
            value={vehicle ?? ""}
            onChange={({ currentTarget }) => change({ vehicle: currentTarget.value || undefined })}
          >
            <option value="">{t("menu.ownVehicle")}</option>
            {[...titles].map(([id, title]) => (
              <option value={id}>{say(title)}</option>
            ))}
          </select>
        </label>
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
        {card(first)}
        <h2 class="group">{t("menu.offRoad")}</h2>
        {others.filter(isOffRoad).map(card)}
        <TerrainCard onFiles={onFiles} onList={() => onList("terrains")} />
        <h2 class="group">{t("menu.items")}</h2>
        {others.filter((offer) => !isOffRoad(offer)).map(card)}
      </section>
      <footer class="muted">{t("notCertified")}</footer>
    </main>
  );
}
