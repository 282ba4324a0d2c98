import { useRef } from 'preact/hooks';
import { TextField } from './fields.tsx';
import { Form, type Values } from './form.tsx';
import './line-form.css';

interface Props {
  readonly label: string;
  readonly placeholder: string;
  readonly submit: string;
  /** If it rejects, the form says why and keeps what was typed. Otherwise the field is emptied. */
  readonly onSubmit: (text: string) => Promise<unknown>;
}

/** One field, with its button beside it. */
export function LineForm({ label, placeholder, submit, onSubmit }: Props) {
  const box = useRef<HTMLDivElement>(null);
  async function send({ text }: Values) {
    if (text !== undefined) await onSubmit(text);
    box.current?.querySelector('form')?.reset();
  }
  return (
    <div ref={box} class="line-form">
      <Form submit={submit} onSubmit={send}>
        <TextField label={label} name="text" placeholder={placeholder} />
      </Form>
    </div>
  );
}
