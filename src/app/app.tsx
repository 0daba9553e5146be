/** Chooses the page to show, and holds what the pages share: the settings, the address and storage warnings. */
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { loadSetup, type Setup } from "../world/scene/setup.ts";
import { readAddress, writeAddress, type Address, type DriveRequest } from "./address.ts";
import { bundledFiles } from "./bundled-files.ts";
import { DrivePage } from "./drive/drive-page.tsx";
import { setLanguage, t } from "./language.ts";
import { Menu } from "./menu/menu.tsx";
import { PastDrives } from "./review/past-drives.tsx";
import { PlaybackPage } from "./review/playback-page.tsx";
import { readRecordingFile, useDroppedFile } from "./review/recording-file.ts";
import { ScoreSheet } from "./review/score-sheet.tsx";
import { keepDrive, type PastDrive } from "./storage/drives.ts";
import { loadSettings, saveSettings, type Settings } from "./storage/settings.ts";
import { Problem } from "./widgets/problem.tsx";

type Page =
  | { name: "menu" }
  | { name: "past" }
  | { name: "bad-address"; faults: Address["faults"] }
  | { name: "drive"; setup: Setup; instructor: boolean; key: symbol }
  | { name: "sheet"; drive: PastDrive }
  | { name: "playback"; drive: PastDrive; from: number };

function drivePage(setup: Setup, instructor: boolean): Page {
  return { name: "drive", setup, instructor, key: Symbol() };
}

function pageAt({ drive, faults }: Address): Page {
  if (faults.length > 0) return { name: "bad-address", faults };
  return drive ? drivePage(loadSetup(bundledFiles, drive), drive.instructor) : { name: "menu" };
}

function currentAddress(): Address {
  return readAddress(location.search, bundledFiles);
}

export function App(): JSX.Element {
  const [address] = useState(currentAddress);
  const [settings, setSettings] = useState<Settings>(() => ({ ...loadSettings(), ...address.settings }));
  const [page, setPage] = useState(() => pageAt(address));
  const [warning, setWarning] = useState<string>();
  const [crash] = useErrorBoundary((error) => console.error(error));
  setLanguage(settings.language);

  function change(changes: Partial<Settings>): void {
    setSettings((before) => ({ ...before, ...changes }));
    if (!saveSettings(changes)) setWarning(t("storage.settings"));
  }

  function keep(drive: PastDrive): Promise<unknown> {
    return keepDrive(drive).catch(() => setWarning(t("storage.drive")));
  }

  /** Shows a page, under the address of its drive if it has one. */
  function go(next: Page, drive?: DriveRequest): void {
    const search = writeAddress(location.search, drive);
    if (search !== location.search) history.pushState(null, "", location.pathname + search);
    setPage(next);
  }

  function begin(request: DriveRequest): void {
    go(drivePage(loadSetup(bundledFiles, request), request.instructor), request);
  }

  /** A recording holds its own setup, which need not be a shipped one. */
  function repeat(setup: Setup, instructor: boolean): void {
    const request = { scene: setup.sceneId, vehicle: setup.vehicleId, instructor, practice: setup.practice };
    const hasAddress = readAddress(writeAddress("", request), bundledFiles).faults.length === 0;
    go(drivePage(setup, instructor), hasAddress ? request : undefined);
  }

  function openFile(file: File): void {
    setWarning(undefined);
    readRecordingFile(file).then(
      (drive) => go({ name: "sheet", drive }),
      (error: Error) => setWarning(`${t("past.unreadable")} ${error.message}`),
    );
  }

  useDroppedFile(openFile);
  useEffect(() => window.addEventListener("popstate", () => setPage(pageAt(currentAddress()))), []);
  useEffect(() => window.scrollTo(0, 0), [page]);

  const shared = { settings, change };
  const toMenu = (): void => go({ name: "menu" });
  const toSheet = (drive: PastDrive): void => setPage({ name: "sheet", drive });
  const startAfresh = (): void => location.assign(location.pathname);

  function content(): JSX.Element {
    if (crash) return <Problem title={t("failure.crash")} lines={[]} detail={String(crash)} onLeave={startAfresh} />;
    switch (page.name) {
      case "menu":
        return <Menu {...shared} onBegin={begin} onPastDrives={() => go({ name: "past" })} />;
      case "past":
        return <PastDrives onOpen={toSheet} onOpenFile={openFile} onLeave={toMenu} />;
      case "bad-address":
        return <Problem title={t("address.title")} lines={page.faults.map((fault) => fault())} onLeave={startAfresh} />;
      case "drive":
        return (
          <DrivePage
            key={page.key}
            {...shared}
            setup={page.setup}
            instructor={page.instructor}
            manualClock={address.manualClock}
            keep={keep}
            onEnd={toSheet}
            onLeave={toMenu}
          />
        );
      case "sheet":
        return (
          <ScoreSheet
            key={page.drive}
            drive={page.drive}
            onRepeat={repeat}
            onWatch={(from) => setPage({ name: "playback", drive: page.drive, from })}
            onLeave={toMenu}
          />
        );
      case "playback":
        return (
          <PlaybackPage
            settings={settings}
            recording={page.drive.recording}
            from={page.from}
            onLeave={() => toSheet(page.drive)}
          />
        );
    }
  }

  return (
    <div class={`screens-${settings.screens}`}>
      {content()}
      {warning && (
        <div class="warning" role="alert">
          <p>⚠ {warning}</p>
          <button onClick={() => setWarning(undefined)}>{t("close")}</button>
        </div>
      )}
    </div>
  );
}
