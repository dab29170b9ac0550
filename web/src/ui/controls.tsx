import type { Color, Size } from "dropfour";
import type { JSX } from "preact";
import { COMMON_SIZES, sizeKey } from "../game/sizes";
import { Icon, type IconName } from "./Icon";

interface ToolProps {
  icon: IconName;
  label: string;
  /** Named in the tooltip. */
  shortcut?: string;
  disabled?: boolean;
  busy?: boolean;
  /** Of a tool that opens a panel. */
  expanded?: boolean;
  /** A double tap acts once. */
  once?: boolean;
  onClick: () => void;
}

/** Stays focusable when disabled, so that the keyboard does not lose its place. */
export function Tool(props: ToolProps): JSX.Element {
  const { icon, label, shortcut, disabled, busy, expanded, once, onClick } = props;
  return (
    <button
      type="button"
      class="tool"
      title={shortcut && `${label} (${shortcut})`}
      aria-disabled={disabled}
      aria-busy={busy}
      aria-expanded={expanded}
      data-once={once || undefined}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      <span>{label}</span>
      <span class="switch-track" />
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

export function Segments<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, options, value, disabled, onChange } = props;
  return (
    <fieldset class="segments" aria-label={label} disabled={disabled}>
      {options.map(([option, text]) => (
        <button
          key={text}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Select<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const { label, options, value, disabled, onChange } = props;
  return (
    <select
      class="select"
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] ?? value)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function SizeSelect(props: { size: Size; onChange: (size: Size) => void }): JSX.Element {
  const { width, height } = props.size;
  const sizes = new Map([...COMMON_SIZES, { width, height }].map((size) => [sizeKey(size), size]));
  return (
    <Select
      label="Board size"
      options={[...sizes].map(([key, size]) => [key, `${size.width} × ${size.height}`])}
      value={sizeKey(props.size)}
      onChange={(key) => props.onChange(sizes.get(key) ?? props.size)}
    />
  );
}

/** A disc the size of the text beside it. */
export function DiscIcon({ color }: { color: Color }): JSX.Element {
  return <span class={`disc-icon disc-face ${color}`} />;
}
