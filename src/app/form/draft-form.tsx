import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Form, type Values } from '../ui/form.tsx';
import { KeysEditor } from './editor.tsx';
import type { KeysShape } from './shape.ts';
import './form.css';

interface Props {
  readonly shape: KeysShape;
  readonly value: unknown;
  /** `named` has what was typed into the children. */
  readonly onSave: (value: unknown, named: Values) => Promise<unknown>;
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A form for a set of keys. Nothing changes until it is saved. */
export function DraftForm({ shape, value, onSave, actions, children }: Props) {
  const [draft, setDraft] = useState(value);
  return (
    <Form submit="Save" actions={actions} onSubmit={(named) => onSave(draft, named)}>
      <KeysEditor shape={shape} value={draft} onChange={setDraft}>
        {children}
      </KeysEditor>
    </Form>
  );
}

/** The same shape with only some of its keys, in this order. */
export const only = (shape: KeysShape, keys: readonly string[]): KeysShape => ({
  ...shape,
  keys: keys.flatMap((key) => shape.keys.filter((each) => each.key === key)),
});
