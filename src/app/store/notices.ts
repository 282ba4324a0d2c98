import { signal } from '@preact/signals';

export interface Notice {
  readonly text: string;
  readonly kind: 'done' | 'problem';
}

/** The latest thing to tell the GM. */
export const notice = signal<Notice>();

export function tell(text: string, kind: Notice['kind'] = 'done'): void {
  notice.value = { text, kind };
}

/** The library's messages start in lower case, to follow a place in a file. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^[a-z]+\b(?![.:\w-])/, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}

/** Runs something that the GM asked for, and tells them if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => tell(messageOf(error), 'problem'));
}
