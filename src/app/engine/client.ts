/** The page's side of the worker. */
import { wrap } from 'comlink';
import type { OpenCampaign } from '../../campaign/campaign.ts';
import { once } from '../../core/lists.ts';
import type { MODULES } from './modules.ts';
import type { Overview } from './overview.ts';
import { cut, packed, unpacked, type Pieces } from './pieces.ts';
import type { EngineWorker } from './worker.ts';
import Worker from './worker.ts?worker';

type Module = keyof typeof MODULES;
type Exports<Name extends Module> = Awaited<ReturnType<(typeof MODULES)[Name]>>;

/** The campaign that the worker has open, with its text. */
export interface Opened extends Overview {
  readonly pieces: Pieces;
}

/** A change that has been made, and whatever it gave beside the new text. */
export interface Edited<Told> {
  readonly opened: Opened;
  readonly told: Told;
}

type Call<Export> = Export extends (open: OpenCampaign, ...args: infer Args) => infer Result
  ? (...args: Args) => Promise<Awaited<Result>>
  : never;

type Edit<Export> =
  Call<Export> extends (...args: infer Args) => Promise<infer Result extends string | { text: string }>
    ? (...args: Args) => Promise<Edited<Result extends string ? unknown : Omit<Result, 'text'>>>
    : never;

/** `engine.today.view(day, place)` runs `view` of that module in the worker, on the open campaign. */
export type Engine = {
  readonly [M in Module]: { readonly [Name in keyof Exports<M>]: Call<Exports<M>[Name]> };
};

/** `editor.play.rewind(3)` does the same for an export that gives a new text, and the worker then opens that. */
export type Editor = {
  readonly [M in Module]: { readonly [Name in keyof Exports<M>]: Edit<Exports<M>[Name]> };
};

const byName = (give: (name: string) => unknown): unknown =>
  new Proxy({}, { get: (_, name: string) => give(name) });

const modules = (run: (module: Module, name: string, ...args: unknown[]) => unknown): unknown =>
  byName((module) => byName((name) => run.bind(undefined, module as Module, name)));

/** Open or edit one thing at a time: each side must know which pieces the other holds. */
export function startEngine() {
  const thread = new Worker();
  const worker = wrap<EngineWorker>(thread);
  let held: Pieces = [];
  return {
    engine: modules((...call) => worker.call(...call)) as Engine,
    editor: modules(async (...call): Promise<Edited<unknown>> => {
      const { overview, pieces, told } = await worker.edit(...call);
      held = unpacked(pieces, held);
      return { opened: { ...overview, pieces: held }, told };
    }) as Editor,
    /** With no text, the example world. */
    open: async (text?: Pieces, fileName?: string): Promise<Opened> => {
      const pieces = text ?? cut(await worker.example);
      const overview = await worker.open(packed(pieces, held), fileName);
      held = pieces;
      return { ...overview, pieces };
    },
    stop: () => thread.terminate(),
  };
}

/** The worker that answers the views. It starts on first use. */
export const sharedEngine = once(startEngine);
