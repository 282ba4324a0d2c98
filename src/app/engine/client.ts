/** The page's side of the worker. */
import { wrap, type Remote } from 'comlink';
import type { OpenCampaign } from '../../campaign/campaign.ts';
import type { MODULES } from './modules.ts';
import type { EngineWorker } from './worker.ts';
import Worker from './worker.ts?worker';

type Modules = typeof MODULES;

type Calls<Exports> = {
  readonly [Name in keyof Exports]: Exports[Name] extends (
    open: OpenCampaign,
    ...args: infer Args
  ) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** `engine.today.view(day, place)` runs `view` of that module in the worker, on the open campaign. */
export type Engine = { readonly [Name in keyof Modules]: Calls<Awaited<ReturnType<Modules[Name]>>> };

const byName = (give: (name: string) => unknown): unknown =>
  new Proxy({}, { get: (_, name: string) => give(name) });

export function startEngine(): { engine: Engine; open: Remote<EngineWorker>['open']; stop: () => void } {
  const thread = new Worker();
  const worker = wrap<EngineWorker>(thread);
  const engine = byName((module) =>
    byName(
      (name) =>
        (...args: unknown[]) =>
          worker.call(module as keyof Modules, name, ...args),
    ),
  );
  return { engine: engine as Engine, open: worker.open, stop: () => thread.terminate() };
}

let shared: ReturnType<typeof startEngine> | undefined;

/** The worker that answers the views. It starts on first use. */
export const sharedEngine = () => (shared ??= startEngine());
