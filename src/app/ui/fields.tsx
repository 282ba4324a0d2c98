/** Labelled controls. In a `Form`, give each a `name`; by itself, give it `onChange`. */
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface Labelled {
  readonly label: string;
  readonly hint?: string;
  readonly name?: string;
}

function Field({ label, hint, control }: Labelled & { control: (ids: object) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {control({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <span id={`${id}-hint`} class="faint small">
          {hint}
        </span>
      )}
    </div>
  );
}

interface TextProps extends Labelled {
  /** What it holds at first, and again whenever this changes. */
  readonly value?: string | number;
  readonly placeholder?: string;
  readonly type?: 'text' | 'number' | 'search';
  readonly required?: boolean;
  /** Offered as the GM types. */
  readonly suggestions?: readonly string[];
  /** Makes it a box of this many lines. */
  readonly rows?: number;
  /** When the GM leaves it or presses Enter. */
  readonly onChange?: (text: string) => void;
  /** At each key. */
  readonly onInput?: (text: string) => void;
}

export function TextField({
  label,
  hint,
  value = '',
  type = 'text',
  suggestions,
  rows,
  onChange,
  onInput,
  ...rest
}: TextProps) {
  const list = useId();
  type Typed = { currentTarget: { value: string } };
  const shared = {
    ...rest,
    defaultValue: String(value),
    onChange: (event: Typed) => onChange?.(event.currentTarget.value),
    onInput: (event: Typed) => onInput?.(event.currentTarget.value),
  };
  const control = (ids: object) =>
    rows ? (
      <textarea key={value} rows={rows} {...ids} {...shared} />
    ) : (
      <>
        <input
          key={value}
          {...{ type, step: 'any', list: suggestions && list, autocomplete: 'off' }}
          {...ids}
          {...shared}
        />
        {suggestions && (
          <datalist id={list}>
            {suggestions.map((text) => (
              <option key={text} value={text} />
            ))}
          </datalist>
        )}
      </>
    );
  return <Field label={label} hint={hint} control={control} />;
}

export type Choice<T extends string = string> = T | { readonly id: T; readonly name: string };

const spelt = <T extends string>(choice: Choice<T>) =>
  typeof choice === 'string' ? { id: choice, name: choice } : choice;

interface SelectProps<T extends string> extends Labelled {
  readonly choices: readonly Choice<T>[];
  readonly value?: T;
  readonly onChange?: (id: T) => void;
}

export function Select<T extends string>({ label, hint, name, choices, value, onChange }: SelectProps<T>) {
  const control = (ids: object) => (
    <select
      {...ids}
      name={name}
      value={onChange && value}
      onChange={(event) => onChange?.(event.currentTarget.value as T)}
    >
      {choices.map(spelt).map(({ id, name: text }) => (
        <option key={id} value={id} selected={id === value}>
          {text}
        </option>
      ))}
    </select>
  );
  return <Field label={label} hint={hint} control={control} />;
}

export function Check({
  label,
  name,
  value,
  onChange,
}: Labelled & { value?: boolean; onChange?: (on: boolean) => void }) {
  const state = onChange ? { checked: value } : { defaultChecked: value };
  return (
    <label class="check">
      <input
        type="checkbox"
        name={name}
        value="yes"
        {...state}
        onChange={(event) => onChange?.(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** A few choices, all in sight, as buttons. */
export function Toggles<T extends string>({ label, choices, value, onChange }: SelectProps<T>) {
  return (
    <div class="row" role="group" aria-label={label}>
      {choices.map(spelt).map(({ id, name }) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => onChange?.(id)}>
          {name}
        </button>
      ))}
    </div>
  );
}
