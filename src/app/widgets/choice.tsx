import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  name(option: Value): string;
  onChange(option: NoInfer<Value>): void;
  /** The label is then for screen readers only. */
  bare?: boolean;
}

/** One of a few options, as a row of radio buttons. */
export function Choice<Value extends string | number | boolean>({
  label,
  options,
  value,
  name,
  onChange,
  bare,
}: Props<Value>): JSX.Element {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {!bare && <span class="caption">{label}</span>}
      <div>
        {options.map((option) => (
          <label>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {name(option)}
          </label>
        ))}
      </div>
    </div>
  );
}
