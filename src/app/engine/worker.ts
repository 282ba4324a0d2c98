/** The library runs here, off the page's thread. The worker holds one open campaign. */
import { expose } from 'comlink';
import example from '../../../examples/archipelago.yaml?campaign';
import type { OpenCampaign } from '../../campaign/campaign.ts';
import { createWorld } from '../../world/world.ts';
import { MODULES } from './modules.ts';
import { overviewOf, type Overview } from './overview.ts';
import { cut, joined, packed, unpacked, type Packed, type Pieces } from './pieces.ts';

type Call = [module: keyof typeof MODULES, name: string, ...args: unknown[]];

let current: OpenCampaign | undefined;
let held: Pieces = [];

/** If the text has a mistake, the campaign that was open stays open. */
async function openText(text: string, fileName?: string): Promise<Overview> {
  const open =
    text === example.text
      ? { ...example, world: createWorld(example.campaign) }
      : (await import('./read.ts')).read(text, fileName);
  const { ships, parties } = open.campaign;
  const travellers = (ships ?? parties) ? (await import('./whereabouts.ts')).whereabouts(open) : [];
  const overview = overviewOf(open, travellers);
  [current, held] = [open, cut(text)];
  return overview;
}

async function call(...[module, name, ...args]: Call): Promise<unknown> {
  const exports = (await MODULES[module]()) as Record<string, (...args: unknown[]) => unknown>;
  try {
    return await exports[name]?.(current, ...args);
  } catch (error) {
    throw (await import('./refusal.ts')).reworded(error);
  }
}

async function edit(...made: Call) {
  const known = held;
  const result = (await call(...made)) as string | { text: string };
  const { text, ...told } = typeof result === 'string' ? { text: result } : result;
  const overview = await openText(text);
  void import('./get-ahead.ts').then(({ getAhead }) => getAhead(() => current));
  return { overview, pieces: packed(held, known), told };
}

const worker = {
  example: example.text,
  open: (pieces: Packed, fileName?: string) => openText(joined(unpacked(pieces, held)), fileName),
  call,
  edit,
};

export type EngineWorker = typeof worker;

expose(worker);
