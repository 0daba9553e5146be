import type { JSX } from "preact";
import { labelOf, type Binding, type Device } from "../devices/bindings.ts";
import { t } from "../language.ts";

export function Key({ binding, device = "keyboard" }: { binding: Binding; device?: Device }): JSX.Element {
  const label = labelOf(binding, device);
  return <kbd>{label === "Space" ? t("spaceBar") : label}</kbd>;
}

/** Words in which a binding's name in square brackets, such as [clutch], stands for its key. */
export function WithKeys({ words, device }: { words: string; device?: Device }): JSX.Element {
  const parts = words.split(/\[(\w+)\]/);
  return <>{parts.map((part, i) => (i % 2 === 0 ? part : <Key binding={part as Binding} device={device} />))}</>;
}
