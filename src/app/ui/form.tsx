import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../store/notices.ts';
import { Problem } from './problem.tsx';

/** The named fields of a form that are not empty. */
export type Values = Partial<Record<string, string>>;

interface Props {
  readonly submit: string;
  /** If it rejects, the form says why and keeps what was typed. */
  readonly onSubmit: (values: Values) => Promise<unknown>;
  /** More buttons, beside the one that submits. */
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Form({ submit, onSubmit, actions, children }: Props) {
  const [problem, setProblem] = useState<string>();
  const [sending, setSending] = useState(false);
  function send(form: HTMLFormElement) {
    // A second tap would begin a second campaign, or place a second storm.
    if (sending) return;
    const filled = [...new FormData(form)].filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1] !== '',
    );
    setProblem(undefined);
    const sent = onSubmit(Object.fromEntries(filled));
    setSending(true);
    void sent.catch((error: unknown) => setProblem(messageOf(error))).finally(() => setSending(false));
  }
  return (
    <form
      class={sending ? 'stack busy' : 'stack'}
      onSubmit={(event) => {
        event.preventDefault();
        send(event.currentTarget);
      }}
    >
      {children}
      <div class="row form-foot">
        <Problem text={problem} />
        <button class="primary">{submit}</button>
        {actions}
      </div>
    </form>
  );
}
