/** The library runs here, off the page's thread. The worker holds one open campaign. */
import { expose } from 'comlink';
import example from '../../../examples/archipelago.yaml?campaign';
import type { OpenCampaign } from '../../campaign/campaign.ts';
import { createWorld } from '../../world/world.ts';
import { MODULES } from './modules.ts';
import { overviewOf, type Overview } from './overview.ts';

let current: OpenCampaign | undefined;

const worker = {
  /** With no text, the example world. If the text has a mistake, the campaign that was open stays open. */
  async open(text = example.text, fileName?: string): Promise<Overview> {
    const open =
      text === example.text
        ? { ...example, world: createWorld(example.campaign) }
        : (await import('./read.ts')).read(text, fileName);
    const { ships, parties } = open.campaign;
    const travellers = (ships ?? parties) ? (await import('./whereabouts.ts')).whereabouts(open) : [];
    current = open;
    return overviewOf(open, travellers);
  },

  async call(module: keyof typeof MODULES, name: string, ...args: unknown[]): Promise<unknown> {
    const exports = (await MODULES[module]()) as Record<string, (...args: unknown[]) => unknown>;
    try {
      return await exports[name]?.(current, ...args);
    } catch (error) {
      throw (await import('./refusal.ts')).reworded(error);
    }
  },
};

export type EngineWorker = typeof worker;

expose(worker);
