/** The ways in which files come to the page and leave it. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language.ts";

export function download(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

interface Props {
  onFiles(files: File[]): void;
}

interface ButtonProps extends Props {
  label: string;
  primary?: boolean;
  /** The ending of the one file to choose. Left out, any files can be chosen together. */
  accept?: string;
}

export function FileButton({ label, primary, accept, onFiles }: ButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class={primary ? "primary" : ""} onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        hidden
        ref={picker}
        type="file"
        accept={accept}
        multiple={!accept}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFiles([...currentTarget.files]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** Takes files that are dropped anywhere on the page, and says so while they hover. */
export function DropTarget({ onFiles }: Props): JSX.Element | null {
  const [isHovering, setHovering] = useState(false);
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    window.addEventListener("dragover", (event) => {
      event.preventDefault();
      setHovering(event.dataTransfer?.types.includes("Files") ?? false);
    });
    window.addEventListener("dragleave", () => setHovering(false));
    window.addEventListener("drop", (event) => {
      setHovering(false);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      latest.current([...event.dataTransfer.files]);
    });
  }, []);
  return isHovering ? (
    <div class="drop">
      <p class="pane">{t("terrain.dropHere")}</p>
    </div>
  ) : null;
}
