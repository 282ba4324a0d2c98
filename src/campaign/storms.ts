/** Puts the GM's storms in the campaign's text, and takes them out. */
import { InputError, quote } from '../core/errors.ts';
import { keyOf } from '../core/hash.ts';
import { chooseName, findName } from '../core/names.ts';
import { stormName } from '../storm/names.ts';
import type { PlacedStormSpec } from '../storm/spec.ts';
import type { OpenCampaign } from './campaign.ts';
import { edit, END, type Change } from './edit.ts';

export const placedStorms = ({ storms }: OpenCampaign['campaign']): readonly PlacedStormSpec[] =>
  (storms === false ? undefined : storms?.placed) ?? [];

const namesIn = ({ campaign }: OpenCampaign): string[] => placedStorms(campaign).map(({ name = '' }) => name);

/** A storm with no name is given one, so that it can be tracked and taken away. */
export function placeStorm(open: OpenCampaign, storm: PlacedStormSpec): { text: string; name: string } {
  const { text, campaign, world } = open;
  const taken = namesIn(open);
  if (world.layers.log.covers(world.dayNumber(storm.date)))
    throw new InputError(`${storm.date} has been played. Choose a later date, or rewind first.`);
  if (storm.name !== undefined && findName(storm.name, taken) !== undefined)
    throw new InputError(`there is a storm ${quote(storm.name)} already. Remove it, or choose another name.`);
  const { name = stormName(keyOf(storm.date) + taken.length), ...rest } = storm;
  // `storms: off` is one word with no list to add to, so it is spelt out.
  const off: Change[] = campaign.storms && campaign.storms.perYear === 0 ? [[['storms', 'perYear'], 0]] : [];
  return { name, text: edit(text, ...off, [['storms', 'placed', END], { name, ...rest }]) };
}

export function removeStorm(open: OpenCampaign, name: string): string {
  const names = namesIn(open);
  if (names.length === 0) throw new InputError('you have placed no storm. "storms: off" stops the rest.');
  const index = names.indexOf(chooseName('placed storm', name, names));
  const hasSettings = Object.keys(open.campaign.storms || {}).length > 1;
  const path =
    names.length > 1 ? ['storms', 'placed', index] : hasSettings ? ['storms', 'placed'] : ['storms'];
  return edit(open.text, [path, undefined]);
}
