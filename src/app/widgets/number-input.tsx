import type { JSX } from "preact";

interface Props {
  label: string;
  text: string;
  isValid: boolean;
  onText(text: string): void;
}

/** It takes any text, for `typedNumber` to read. */
export function NumberInput({ label, text, isValid, onText }: Props): JSX.Element {
  return (
    <input
      type="text"
      inputMode="decimal"
      aria-label={label}
      aria-invalid={!isValid}
      value={text}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
    />
  );
}
