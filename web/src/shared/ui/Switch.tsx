interface Props {
  label: string;
  help?: string;
  value: boolean;
  onChange(value: boolean): void;
}

export function Switch({ label, help, value, onChange }: Props) {
  return (
    <label class="switch">
      <span class="grow">
        {label} {help && <small>{help}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
