import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../store/notices.ts';

export const Problem = ({ text }: { text: string | undefined }) =>
  text === undefined ? null : (
    <p class="problem" role="alert">
      {text}
    </p>
  );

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
  function send(form: HTMLFormElement) {
    const filled = [...new FormData(form)].filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1] !== '',
    );
    setProblem(undefined);
    onSubmit(Object.fromEntries(filled)).catch((error: unknown) => setProblem(messageOf(error)));
  }
  return (
    <form
      class="stack"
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
