import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { isKeys, listOf, valueAt } from '../../../campaign/plain.ts';
import type { Path } from '../../../core/errors.ts';
import { fold } from '../../../core/names.ts';
import { capital } from '../../../core/text.ts';
import { change, tellChanged } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useFew } from '../../ui/few.tsx';
import { TextField } from '../../ui/fields.tsx';
import type { Values } from '../../ui/form.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { DraftForm } from '../../form/draft-form.tsx';
import { keysOf, shapeAt, wordsOf, type KeysShape, type ManyShape } from '../../form/shape.ts';
import { save, type PageProps } from './parts.tsx';

export function Entry(props: {
  title: string;
  words: string;
  onRemove: () => void;
  children?: ComponentChildren;
}) {
  return (
    <li>
      <div>
        <b>{props.title}</b>
        <p class="faint small">{props.words}</p>
      </div>
      {props.children}
      <IconButton name="remove" label={`Remove ${props.title}`} onClick={props.onRemove} />
    </li>
  );
}

export const remove = (title: string, path: Path, was: unknown) =>
  attempt(
    change(`removing ${title}`, (editor) => editor.settings.remove(path, was)).then(() =>
      tellChanged(`Removed ${title}.`),
    ),
  );

const AT_FIRST = 12;

interface Props extends PageProps {
  readonly path: Path;
  readonly about: string;
  /** What a new one starts as. */
  readonly fresh?: object;
  /** The form for one, if not its whole shape. */
  readonly adapt?: (shape: KeysShape, value: unknown) => KeysShape;
  /** More buttons, beside the one that adds. */
  readonly actions?: ComponentChildren;
  readonly extra?: (name: string) => ComponentChildren;
}

/** Things of the GM's own, in a list or by name, to add, edit and remove. */
export function Collection({ settings, path, about, fresh = {}, adapt, actions, extra }: Props) {
  const [open, setOpen] = useState<{ key?: string | number; value: unknown }>();
  const { kind, item, label, one, keyLabel } = shapeAt(settings.shape, path) as ManyShape;
  const shape = item as KeysShape;
  const all = valueAt(settings.campaign, path);
  const entries: [string | number, unknown][] = isKeys(all)
    ? Object.entries(all)
    : [...listOf(all).entries()];
  const [query, setQuery] = useState('');
  const [shown, more] = useFew(
    entries.filter((each) => fold(JSON.stringify(each)).includes(fold(query))),
    AT_FIRST,
  );
  const close = () => setOpen(undefined);

  async function keep(value: unknown, { name = '' }: Values) {
    const was = open?.key;
    await (kind === 'named'
      ? change(`the ${one}`, (editor) =>
          editor.settings.savedAs(path, was?.toString(), name.trim(), keysOf(shape, value)),
        )
      : save(`the ${one}`, [[...path, was ?? entries.length], value]));
    close();
  }

  function entry([key, value]: (typeof entries)[number]) {
    const { name, ...rest } = keysOf(shape, value);
    const numbered = `${capital(one)} ${Number(key) + 1}`;
    const title = typeof key === 'string' ? key : typeof name === 'string' ? name : numbered;
    return (
      <Entry
        key={key}
        title={title}
        words={wordsOf(shape, rest)}
        onRemove={() => remove(title, [...path, key], value)}
      >
        {extra?.(title)}
        <IconButton
          name="edit"
          label={`Edit ${title}`}
          onClick={() => setOpen({ key, value: keysOf(shape, value) })}
        />
      </Entry>
    );
  }

  return (
    <Sheet title={label} about={about}>
      {(entries.length > AT_FIRST || query) && (
        <TextField type="search" label={`Find a ${one}`} onInput={setQuery} />
      )}
      {shown.length > 0 && <ul class="settings-list">{shown.map(entry)}</ul>}
      <div class="row">
        <button onClick={() => setOpen({ value: fresh })}>
          <Icon name="add" />
          Add a {one}
        </button>
        {actions}
        {more}
      </div>
      {open && (
        <Dialog title={open.key === undefined ? `A new ${one}` : `Edit this ${one}`} onClose={close}>
          <DraftForm shape={adapt?.(shape, open.value) ?? shape} value={open.value} onSave={keep}>
            {kind === 'named' && (
              <TextField
                label={keyLabel}
                name="name"
                required
                value={open.key}
                suggestions={keyLabel === 'Place' ? Object.keys(settings.campaign.places ?? {}) : undefined}
              />
            )}
          </DraftForm>
        </Dialog>
      )}
    </Sheet>
  );
}
