import { proxy } from 'comlink';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../store/notices.ts';
import { overview } from '../store/state.ts';
import { startEngine, type Engine } from './client.ts';
import type { Answer } from './answer.ts';

/** Tells how much of a long job is done, from 0 to 1. Pass it to the worker as an argument of its own. */
export type Report = (share: number) => void;

export interface Job<T> extends Answer<T> {
  /** Undefined unless it is running. */
  readonly progress: number | undefined;
  readonly run: (work: (engine: Engine, report: Report) => Promise<T>) => void;
  /** Also forgets the last result. */
  readonly cancel: () => void;
}

/**
 * Long work, in a worker of its own, so that the views stay quick and cancelling is immediate. It is
 * forgotten as soon as the campaign changes, or the plain data that it `restsOn`.
 */
export function useJob<T>(restsOn?: unknown): Job<T> {
  const [state, setState] = useState<Answer<T> & { progress?: number }>({});
  const stopLast = useRef<() => void>(undefined);
  function cancel() {
    stopLast.current?.();
    setState({});
  }
  useLayoutEffect(() => cancel, [overview.value, JSON.stringify(restsOn)]);
  return {
    ...state,
    progress: state.progress,
    run(work) {
      stopLast.current?.();
      const { engine, open, stop } = startEngine();
      stopLast.current = stop;
      setState({ progress: 0 });
      const report = proxy((progress: number) =>
        setState((last) => (last.progress === undefined ? last : { progress })),
      );
      void open(overview.value?.pieces)
        .then(() => work(engine, report))
        .then(
          (value) => setState({ value }),
          (error: unknown) => setState({ error: messageOf(error) }),
        )
        .finally(stop);
    },
    cancel,
  };
}
