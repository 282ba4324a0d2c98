import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { overview } from '../store/state.ts';
import { messageOf } from '../store/notices.ts';
import { sharedEngine, type Engine } from './client.ts';

export interface Answer<T> {
  /** The last answer stays until the next one comes, so nothing flickers. */
  readonly value?: T;
  readonly error?: string;
}

/** How many parts of the page have yet to get their first answer. */
export const unanswered = signal(0);

const NO_ANSWER = {};

/** Asks the worker now, and again whenever `inputs` or the campaign change. */
export function useAnswer<T>(ask: (engine: Engine) => Promise<T>, inputs: readonly unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>(NO_ANSWER);
  const waiting = answer === NO_ANSWER;
  useLayoutEffect(() => {
    if (!waiting) return;
    unanswered.value++;
    return () => {
      unanswered.value--;
    };
  }, [waiting]);
  // An ordinary effect would wait for the next paint.
  useLayoutEffect(() => {
    let wanted = true;
    ask(sharedEngine().engine).then(
      (value) => wanted && setAnswer({ value }),
      (error: unknown) => wanted && setAnswer({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [overview.value, ...inputs]);
  return answer;
}
