import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./input.css";
import "./choice.css";

interface Props<T> {
  label: string;
  options: [NoInfer<T>, ComponentChildren][];
  value: T;
  onChange(value: T): void;
}

/** One of a few options, all in view. */
export function Choice<T>({ label, options, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, caption]) => (
          <label>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {caption}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
