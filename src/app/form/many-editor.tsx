import type { ComponentType } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isKeys, listOf } from '../../campaign/plain.ts';
import { TextField } from '../ui/fields.tsx';
import { Problem } from '../ui/problem.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';
import type { EditorProps } from './editor.tsx';
import { type ManyShape } from './shape.ts';

interface Row {
  /** Keeps what was typed with its row as rows come, go and move. */
  readonly id: number;
  readonly firstName: string;
  readonly name: string;
  readonly value: unknown;
}

function rowsOf(value: unknown): Row[] {
  // Rolls, such as 2-3 and 4, go in the order of the dice.
  const entries = isKeys(value)
    ? Object.entries(value).sort(([a], [b]) => parseInt(a) - parseInt(b) || 0)
    : listOf(value).map((each) => ['', each] as const);
  return entries.map(([name, each], id) => ({ id, firstName: name, name, value: each }));
}

/** Rows to add, remove and move. */
export function ManyEditor({
  shape,
  value,
  onChange,
  Item,
}: EditorProps<ManyShape> & { Item: ComponentType<EditorProps> }) {
  const { kind, item, one, keyLabel } = shape;
  const [rows, setRows] = useState(() => rowsOf(value));
  const nextId = useRef(rows.length);
  function update(next: Row[]) {
    setRows(next);
    const filled = next.filter((row) => row.value !== undefined);
    if (filled.length === 0) onChange(undefined);
    else if (kind === 'list') onChange(filled.map((row) => row.value));
    else onChange(Object.fromEntries(filled.map((row) => [row.name, row.value])));
  }
  const twice = rows.find(({ name }, index) => name && rows.findIndex((row) => row.name === name) < index);
  return (
    <div class={kind === 'named' ? 'settings-rows settings-named' : 'settings-rows'}>
      {rows.map((row, index) => (
        <div key={row.id} class="settings-row" role="group" aria-label={`${one} ${index + 1}`}>
          <Item
            shape={item.kind === 'keys' ? item : { ...item, label: `${one} ${index + 1}` }}
            value={row.value}
            onChange={(inner) => update(rows.with(index, { ...row, value: inner }))}
          >
            {kind === 'named' && (
              <TextField
                label={keyLabel}
                required
                value={row.firstName}
                onInput={(name) => update(rows.with(index, { ...row, name: name.trim() }))}
              />
            )}
          </Item>
          <div class="settings-row-tools">
            {kind === 'list' && rows.length > 1 && (
              <span class="settings-up">
                <IconButton
                  name="back"
                  label="Move up"
                  disabled={index === 0}
                  onClick={() => update(rows.toSpliced(index, 1).toSpliced(index - 1, 0, row))}
                />
              </span>
            )}
            <IconButton
              name="remove"
              label={`Remove this ${one}`}
              onClick={() => update(rows.toSpliced(index, 1))}
            />
          </div>
        </div>
      ))}
      <Problem text={twice && `Two rows have ${twice.name}, and only the later would be kept. Change one.`} />
      <button
        type="button"
        onClick={() => update([...rows, { id: nextId.current++, firstName: '', name: '', value: undefined }])}
      >
        <Icon name="add" />
        Add {/^[aeiou]/.test(one) ? 'an' : 'a'} {one}
      </button>
    </div>
  );
}
