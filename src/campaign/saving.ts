/** Changes that are tried before they are written, for a GM who has a form before them and not the file. */
import { readCampaign, type Campaign, type OpenCampaign } from './campaign.ts';
import { campaignWorld } from './campaign-world.ts';
import { check } from './read.ts';
import { campaignSchema } from './schema/campaign.ts';
import { Source } from './source.ts';
import { readLegs } from './travellers/legs.ts';
import { inPlay, rosterOf } from './travellers/roster.ts';
import { InputError, quote, within, type Path } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { findName, fold } from '../core/names.ts';
import { SYSTEM_IDS, type SystemId } from '../map/site.ts';
import { createCycle } from '../weather/threshold/cycle.ts';
import { createWorld, type World } from '../world/world.ts';
import { put, same, swapped, valueAt, type Keys } from './plain.ts';
import { revised, withKeyRenamed } from './revise.ts';

/** Where a campaign mentions one of its places by name. */
export const PLACE_MENTIONS =
  /^\/(home|pins\/\d+\/at|(ships|parties)\/.+\/(at|to|via\/\d+)|storms\/placed\/\d+\/(at|over)|sea\/.+\/(through\/\d+|from)|effects\/.+\/at\/\d+)$/;

const MENTIONS: Readonly<Partial<Record<string, RegExp>>> = {
  places: PLACE_MENTIONS,
  shipTypes: /^\/ships\/.+\/type$/,
};

const WITH_IDS = ['places', 'ships', 'parties'];

export function cyclesOf(campaign: Campaign, { seed, calendar, geography }: World) {
  const context = { seed, calendar, latitudeDeg: geography.home.latitudeDeg };
  return Object.entries(campaign.cycles ?? {}).map(([name, spec]) =>
    within(['cycles', name], () => createCycle(name, spec, context)),
  );
}

/** The mistakes in the parts that a world reads only when it needs them. */
function faultsIn(campaign: Campaign, world: World, systems: readonly SystemId[]): InputError[] {
  const { log } = world.layers;
  const trials = [
    () => world.geography.followed.map((site) => world.day(undefined, site).toJSON()),
    () => systems.map((system) => createWorld({ ...campaign, system }).day()),
    () => cyclesOf(campaign, world),
    () => [log.siteIds.map((id) => log.daysAt(id)), readLegs(campaign, world.calendar)],
    () => rosterOf(campaign).map((each) => inPlay(campaign, world, each)),
  ];
  return trials.flatMap((trial) => {
    try {
      trial();
      return [];
    } catch (error) {
      if (error instanceof InputError) return [error];
      throw error;
    }
  });
}

/** Refuses a change that brings a new mistake. One that was there already does not stand in its way. */
function prove(open: OpenCampaign, next: unknown): void {
  const campaign = check(campaignSchema, next);
  const world = campaignWorld(campaign);
  const systems = SYSTEM_IDS.filter((id) => id !== 'natural' && !same(campaign[id], open.campaign[id]));
  const faults = faultsIn(campaign, world, systems);
  const old = faults.length > 0 ? faultsIn(open.campaign, open.world, []) : [];
  const fault = faults.find((each) => !old.some(({ message }) => message === each.message));
  if (fault) throw fault;
}

/** The text of the campaign as `next`, if that is sound. */
export function saved(open: OpenCampaign, next: unknown = {}): string {
  prove(open, next);
  return revised(open, next as Campaign);
}

/** Makes changes to a campaign, as plain data. */
export function changed(campaign: Campaign, changes: readonly (readonly [Path, unknown])[]): unknown {
  const { effects } = campaign;
  const inEffects = typeof effects === 'string' && changes.some(([path]) => path[0] === 'effects');
  const start = inEffects ? { ...campaign, effects: { pack: [effects] } } : campaign;
  return changes.reduce<unknown>((next, [path, value]) => put(next, path, value), start);
}

const renamedIn = (keys: unknown, from: string, to: string): Keys =>
  Object.fromEntries(Object.entries(keys as Keys).map(([key, item]) => [key === from ? to : key, item]));

/** Adds or replaces one of the things at `path`. What is renamed keeps its weather, dice and log through its id. */
export function savedAs(open: OpenCampaign, path: Path, was: string | undefined, name: string, value: Keys) {
  const { campaign } = open;
  const others = Object.keys(valueAt(campaign, path) ?? {}).filter((each) => each !== was);
  if (name === '' || name === '__proto__') throw new InputError('give it a name.');
  const taken = findName(name, others);
  if (taken !== undefined) throw new InputError(`there is already a ${quote(taken)}. Choose another name.`);
  if (was === undefined || was === name) return saved(open, put(campaign, [...path, name], value));

  const section = String(at(path, 0));
  const entry = WITH_IDS.includes(section) ? { ...value, id: value.id ?? was } : value;
  const isOld = (text: string) => fold(text) === fold(was);
  const waters = section === 'places' ? Object.keys(campaign.sea?.waters ?? {}).find(isOld) : undefined;
  let { text } = open;
  let next: unknown = swapped(campaign, MENTIONS[section] ?? /^$/, (each) => (isOld(each) ? name : each));
  const renames: (readonly [Path, string | undefined])[] = [
    [path, was],
    [['sea', 'waters'], waters],
  ];
  for (const [parent, key] of renames) {
    if (key === undefined) continue;
    text = withKeyRenamed(text, [...parent, key], name);
    next = put(next, parent, renamedIn(valueAt(next, parent), key, name));
  }
  next = put(next, [...path, name], entry);
  prove(open, next);
  return revised({ text, campaign: readCampaign(new Source(text)) }, next as Campaign);
}
