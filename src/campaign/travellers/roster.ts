/** The campaign's ships and parties, and the edits that the GM makes to them. */
import { InputError, quote, unplaced, within } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { chooseName, findName } from '../../core/names.ts';
import type { Moment } from '../../journey/clock.ts';
import { type AnySpec, type Named, type Section, travellerOf } from '../../journey/set-out.ts';
import type { Traveller } from '../../journey/traveller.ts';
import { allShips } from '../../ship/presets.ts';
import type { World } from '../../world/world.ts';
import type { Campaign, OpenCampaign } from '../campaign.ts';
import { type Change, edit } from '../edit.ts';
import { same } from '../plain.ts';
import { check } from '../read.ts';
import { partySchema, vesselSchema } from '../schema/traveller.ts';

export const ONE_OF: Readonly<Record<Section, string>> = { ships: 'ship', parties: 'party' };

/** One ship or party as the campaign has it. */
export interface Listed extends Named {
  /** Stable, and unique among ships and parties together. */
  readonly id: string;
}

const listed = (section: Section, name: string, spec: AnySpec): Listed => ({
  section,
  name,
  id: `${ONE_OF[section]}:${spec.id ?? name}`,
  spec,
});

export const nowOf = (campaign: Campaign, world: World): Moment => ({
  day: world.today,
  hour: campaign.hour ?? 0,
});

export function rosterOf(campaign: Campaign): Listed[] {
  // A mistake in a type is reported where the type is, and not at the first ship to use it.
  allShips(campaign.shipTypes);
  const roster = (['ships', 'parties'] as const).flatMap((section) =>
    Object.entries<AnySpec>(campaign[section] ?? {}).map(([name, spec]) => listed(section, name, spec)),
  );
  const ids = new Set<string>();
  for (const { section, name, id } of roster) {
    if (ids.has(id)) throw new InputError('another has this id. Give each its own.', [section, name, 'id']);
    ids.add(id);
  }
  return roster;
}

const rosterIn = (campaign: Campaign, section?: Section) =>
  rosterOf(campaign).filter((each) => (section ?? each.section) === each.section);

const namesOf = (roster: readonly Listed[]) => roster.map(({ name }) => name);

export function findListed(campaign: Campaign, name: string, section?: Section): Listed | undefined {
  const roster = rosterIn(campaign, section);
  const found = findName(name, namesOf(roster));
  return roster.find((each) => each.name === found);
}

export function chooseListed(campaign: Campaign, name: string, section?: Section): Listed {
  const roster = rosterIn(campaign, section);
  const names = namesOf(roster);
  const add = roster.length === 0 ? `weatherglass ${ONE_OF[section ?? 'ships']} add --help` : undefined;
  return at(roster, names.indexOf(chooseName(section ? ONE_OF[section] : 'ship or party', name, names, add)));
}

/** As `travellerOf`, with any mistake placed in the campaign. One that is bound somewhere must have a way there. */
export function inPlay(
  campaign: Campaign,
  world: World,
  each: Listed,
  when = nowOf(campaign, world),
): Traveller {
  return within([each.section, each.name], () => {
    const traveller = travellerOf(campaign, world, each, when);
    if (each.spec.to !== undefined && traveller.canMove()) within(['to'], () => traveller.route());
    return traveller;
  });
}

/** The changes that turn what the campaign has into `spec`, a key at a time, so that the GM's comments stay. */
export function changesTo({ section, name, spec: old }: Listed, spec: AnySpec): Change[] {
  const [before, after]: Record<string, unknown>[] = [{ ...old }, { ...spec }];
  return Object.keys({ ...before, ...after })
    .filter((key) => !same(before?.[key], after?.[key]))
    .map((key) => [[section, name, key], after?.[key]]);
}

function checked({ campaign, world }: OpenCampaign, section: Section, name: string, spec: object): AnySpec {
  return unplaced(() => {
    const sound = section === 'ships' ? check(vesselSchema, spec) : check(partySchema, spec);
    inPlay(campaign, world, listed(section, name, sound));
    return sound;
  });
}

export function addTraveller(
  open: OpenCampaign,
  section: Section,
  name: string,
  spec: Partial<AnySpec>,
): string {
  if (name.trim() === '' || name === '__proto__')
    throw new InputError(`${quote(name)} will not do for a name. Choose another.`);
  const taken = findListed(open.campaign, name);
  if (taken)
    throw new InputError(
      `there is already a ${ONE_OF[taken.section]} called ${quote(taken.name)}. Choose another name.`,
    );
  return edit(open.text, [[section, name], checked(open, section, name, spec)]);
}

/** Lays `changes` over a ship or party. A key that is undefined is removed. */
export function setTraveller(open: OpenCampaign, each: Listed, changes: Partial<AnySpec>): string {
  return edit(
    open.text,
    ...changesTo(each, checked(open, each.section, each.name, { ...each.spec, ...changes })),
  );
}

/** Its legs stay in the campaign. */
export function removeTraveller({ text, campaign }: OpenCampaign, { section, name }: Listed): string {
  const last = Object.keys(campaign[section] ?? {}).length === 1;
  return edit(text, [last ? [section] : [section, name], undefined]);
}
