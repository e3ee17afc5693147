import { useId } from "preact/hooks";

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export interface TextFieldProps extends Field<string> {
  placeholder?: string;
  invalid?: boolean;
  /** The keyboard that a phone opens. An iPhone's number pad has no comma, which a list needs. */
  keys?: "numeric" | "text";
}

/** Also used for numbers, because type="number" refuses "1,000" and rounds large numbers. */
export function TextField(props: TextFieldProps) {
  const { label, value, onChange, placeholder, invalid, keys = "numeric" } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        inputMode={keys}
        dir="auto"
        // Otherwise the browser would suggest one pupil's name to the next pupil.
        autocomplete="off"
        // A phone would turn a name that it does not know into a word. With a small c, Preact would
        // set the boolean property, to which "off" means on.
        autoCorrect="off"
        spellcheck={false}
        placeholder={placeholder}
        aria-invalid={invalid || undefined}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Select<Value extends string>(
  props: Field<Value> & { options: readonly Value[]; names?: Record<Value, string> },
) {
  const id = useId();
  return (
    <div class="field choice">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {props.options.map((value) => (
          <option key={value} value={value}>
            {props.names?.[value] ?? value}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        // biome-ignore lint/a11y/useAriaPropsForRole: ARIA in HTML forbids aria-checked on a checkbox
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Slider(props: Field<number> & { min?: number; max: number; valueText?: string }) {
  const { label, value, onChange, min = 0, max, valueText } = props;
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={valueText}
      min={min}
      max={max}
      value={value}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}
