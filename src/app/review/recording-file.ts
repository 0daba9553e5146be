/** Recordings as files on the user's disk. */
import { useEffect } from "preact/hooks";
import { decodeRecording, encodeRecording } from "../../sim/recording/recording.ts";
import { InputError } from "../../world/parameters/input-error.ts";
import { t } from "../language.ts";
import type { PastDrive } from "../storage/drives.ts";

export const RECORDING_ENDING = ".skidpad";

/** A larger file is refused before it is read into memory. */
const LARGEST_MEGABYTES = 100;

export async function readRecordingFile(file: File): Promise<PastDrive> {
  if (file.size > LARGEST_MEGABYTES * 1e6) {
    throw new InputError(t("past.tooLarge", { name: file.name, megabytes: LARGEST_MEGABYTES }));
  }
  const recording = decodeRecording(new Uint8Array(await file.arrayBuffer()), file.name);
  return { recording, date: file.lastModified, instructor: false };
}

/** Downloads it under a name such as `field-test-2026-03-14-0926.skidpad`, in local time. */
export function saveRecordingFile({ recording, date }: PastDrive): void {
  const local = new Date(date - new Date(date).getTimezoneOffset() * 60_000).toISOString();
  const stamp = local.replace(/T(\d+):(\d+).*/, "-$1$2");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([new Uint8Array(encodeRecording(recording))]));
  link.download = `${recording.setup.sceneId}-${stamp}${RECORDING_ENDING}`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Takes a file that is dropped anywhere on the page, for as long as the page is open. */
export function useDroppedFile(onFile: (file: File) => void): void {
  useEffect(() => {
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      onFile(file);
    });
  }, []);
}
