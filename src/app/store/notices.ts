import { signal } from '@preact/signals';
import { capital } from '../../core/text.ts';

export interface Notice {
  readonly text: string;
  readonly kind: 'done' | 'problem';
  readonly action?: { readonly name: string; readonly run: () => void };
}

/** The latest thing to tell the GM. */
export const notice = signal<Notice>();

export function tell(text: string, kind: Notice['kind'] = 'done', action?: Notice['action']): void {
  notice.value = { text, kind, action };
}

/** The library's messages start in lower case, to follow a place in a file. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^[a-z]+\b(?![.:\w-])/, capital);
}

/** Runs something that the GM asked for, and tells them if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => tell(messageOf(error), 'problem'));
}
