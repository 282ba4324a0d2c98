/** The controls for any shape. Each starts from `value`, and tells every change: undefined when it is left empty. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { isKeys, listOf, type Keys } from '../../campaign/plain.ts';
import { Check, Select, TextField } from '../ui/fields.tsx';
import { ManyEditor } from './many-editor.tsx';
import { choiceName, keysOf, typedOf, valueOf } from './shape.ts';
import type { ChoiceShape, KeysShape, Shape, TextShape } from './shape.ts';

export interface EditorProps<S = Shape> {
  readonly shape: S;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

function Group({ shape, children }: { shape: Shape; children: ComponentChildren }) {
  return (
    <fieldset class="settings-group stack">
      <legend>{shape.label}</legend>
      {shape.help && <p class="faint small">{shape.help}</p>}
      {children}
    </fieldset>
  );
}

function TextEditor({ shape, value, onChange, commas }: EditorProps<TextShape> & { commas?: boolean }) {
  const { label, unit, help, required, offers, key } = shape;
  const [first] = useState(() =>
    listOf(value)
      .map((each) => typedOf(shape, each))
      .join(', '),
  );
  function read(text: string) {
    if (!commas) return valueOf(shape, text);
    const items = text.split(',').flatMap((each) => valueOf(shape, each) ?? []);
    return items.length > 0 ? items : undefined;
  }
  const field = (
    <TextField
      label={unit ? `${label}, ${unit.name}` : label}
      hint={help}
      value={first}
      required={required}
      suggestions={offers}
      placeholder={commas ? 'with commas between' : undefined}
      onInput={(text) => onChange(read(text))}
    />
  );
  return ['say', 'words', 'weekdays'].includes(key) ? <div class="settings-wide">{field}</div> : field;
}

const OWN = { id: 'own', name: 'your own…' };

function ChoiceEditor({ shape, value, onChange }: EditorProps<ChoiceShape>) {
  const { label, help, choices, own } = shape;
  return (
    <>
      <Select
        label={label}
        hint={help}
        value={isKeys(value) ? OWN.id : listOf(value).join()}
        choices={[
          { id: '', name: '–' },
          ...choices.map((choice) => ({ id: String(choice), name: choiceName(choice) })),
          ...(own ? [OWN] : []),
        ]}
        onChange={(id) => onChange(id === OWN.id ? {} : choices.find((choice) => String(choice) === id))}
      />
      {own && isKeys(value) && (
        <Group shape={{ ...own, label: `Your own ${label}`, help: undefined }}>
          <KeysEditor shape={{ ...own, required: true }} value={value} onChange={onChange} />
        </Group>
      )}
    </>
  );
}

/** The value of a set of keys, as briefly as it can be written. */
function tidied({ keys, short, required }: KeysShape, given: Keys): unknown {
  const inOrder = { ...Object.fromEntries(keys.map(({ key }) => [key, undefined])), ...given };
  const set = Object.entries(inOrder).filter(([, value]) => value !== undefined);
  if (set.length === 0 && !required) return undefined;
  const [key, only] = set.length === 1 ? (set[0] ?? []) : [];
  return short && key === keys[0]?.key && typeof only === 'string' ? only : Object.fromEntries(set);
}

/** `terse` leaves out the help on the main keys, for rows that repeat. `children` come before the controls. */
export function KeysEditor(
  props: EditorProps<KeysShape> & { terse?: boolean; children?: ComponentChildren },
) {
  const { shape, value, onChange, terse, children } = props;
  const { prompt } = shape;
  const given = keysOf(shape, value);
  const isMain = (key: string) => shape.main.includes(key);
  const [shown, setShown] = useState(() =>
    shape.keys.filter(({ key, required }) => required || isMain(key) || given[key] !== undefined),
  );
  const more = shape.keys.filter(({ key }) => !shown.some((each) => each.key === key));
  // A group that may be left out asks for nothing while it is empty.
  const begun = shape.required || value !== undefined;
  return (
    <div class="settings-keys">
      {children}
      {shown.map((each) => (
        <Editor
          key={each.key}
          shape={{
            ...each,
            required: each.required && begun,
            help: terse && isMain(each.key) ? undefined : each.help,
          }}
          value={given[each.key]}
          onChange={(inner) => onChange(tidied(shape, { ...given, [each.key]: inner }))}
        />
      ))}
      {more.length > 0 && (
        <select
          class="settings-more"
          aria-label={`${prompt} (${shape.label})`}
          value=""
          onChange={({ currentTarget }) =>
            setShown([...shown, ...more.filter(({ key }) => key === currentTarget.value)])
          }
        >
          <option value="">{prompt}</option>
          {more.map(({ key, label }) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

function CurveEditor({ shape, value, onChange }: EditorProps<Extract<Shape, { kind: 'curve' }>>) {
  const [byMonth] = useState(Array.isArray(value));
  const [seasonal, setSeasonal] = useState(isKeys(value));
  if (seasonal)
    return (
      <Group shape={shape}>
        <KeysEditor shape={shape.points} value={value} onChange={onChange} />
      </Group>
    );
  function vary() {
    onChange(value === undefined ? undefined : { midsummer: value, midwinter: value });
    setSeasonal(true);
  }
  return (
    <div>
      <TextEditor shape={shape.item} value={value} onChange={onChange} commas={byMonth} />
      {!byMonth && (
        <button type="button" class="link" onClick={vary}>
          Vary it by season
        </button>
      )}
    </div>
  );
}

function Editor({ shape, ...edit }: EditorProps) {
  const { value, onChange } = edit;
  switch (shape.kind) {
    case 'text':
      return <TextEditor shape={shape} {...edit} />;
    case 'commas':
      return (
        <TextEditor shape={{ ...shape.item, required: shape.required, help: shape.help }} commas {...edit} />
      );
    case 'choice':
      return <ChoiceEditor shape={shape} {...edit} />;
    case 'curve':
      return <CurveEditor shape={shape} {...edit} />;
    case 'tick':
      return (
        <div class="settings-tick">
          <Check label={shape.label} value={value === true} onChange={(on) => onChange(on || undefined)} />
          {shape.help && <span class="faint small">{shape.help}</span>}
        </div>
      );
    case 'ticks': {
      const ticked = listOf(value);
      const tick = (choice: string, on: boolean) => {
        const next = shape.choices.filter((each) => (each === choice ? on : ticked.includes(each)));
        onChange(next.length > 0 ? next : undefined);
      };
      return (
        <Group shape={shape}>
          <div class="row settings-ticks">
            {shape.choices.map((id) => (
              <Check
                key={id}
                label={choiceName(id)}
                value={ticked.includes(id)}
                onChange={(on) => tick(id, on)}
              />
            ))}
          </div>
        </Group>
      );
    }
    case 'keys':
      return (
        <Group shape={shape}>
          <KeysEditor shape={shape} {...edit} />
        </Group>
      );
    default:
      return (
        <Group shape={shape}>
          <ManyEditor shape={shape} {...edit} Item={Item} />
        </Group>
      );
  }
}

/** One row of a list. */
function Item({ shape, children, ...edit }: EditorProps & { children?: ComponentChildren }) {
  return shape.kind === 'keys' ? (
    <KeysEditor shape={shape} terse {...edit}>
      {children}
    </KeysEditor>
  ) : (
    <Editor shape={shape} {...edit} />
  );
}
