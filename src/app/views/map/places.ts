/** Putting places on the map, and changing them. */
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { edit, type Change } from '../../../campaign/edit.ts';
import { placedStorms } from '../../../campaign/storms.ts';
import { rosterOf } from '../../../campaign/travellers-roster.ts';
import { InputError, quote, type Path } from '../../../core/errors.ts';
import { parseHex } from '../../../map/grid.ts';
import type { PlaceSpec } from '../../../map/spec.ts';
import { mapOf } from '../../../report/map/sample.ts';
import { savedAs } from '../settings/saving.ts';

export interface PlaceForm {
  readonly name: string;
  readonly hex: string;
  readonly port: boolean;
}

function placeSpec({ campaign }: OpenCampaign, name: string): PlaceSpec {
  const entry = campaign.places?.[name];
  return typeof entry === 'object' ? entry : { climate: entry || undefined };
}

/** Points home, the pins and the storms that name a place at something else. */
function repointed({ campaign, world: { geography } }: OpenCampaign, name: string, to: string): Change[] {
  const site = geography.site(name);
  const mentions: [Path, string | undefined][] = [
    [['home'], campaign.home],
    ...(campaign.pins ?? []).map(({ at }, index): [Path, string | undefined] => [['pins', index, 'at'], at]),
    ...placedStorms(campaign).flatMap((storm, index) =>
      (['at', 'over'] as const).map((key): [Path, string | undefined] => [
        ['storms', 'placed', index, key],
        storm[key],
      ]),
    ),
  ];
  return mentions.flatMap(([path, text]): Change[] =>
    text !== undefined && text !== 'home' && geography.site(text) === site ? [[path, to]] : [],
  );
}

/** Adds a place, or changes the one called `was`. */
export function setPlace(open: OpenCampaign, { name, hex, port }: PlaceForm, was?: string): string {
  const { world } = open;
  if (parseHex(name)) throw new InputError(`${quote(name)} would be read as a hex. Choose another name.`);
  const old = was === undefined ? {} : placeSpec(open, was);
  // A place given by latitude and longitude keeps them, unless it is moved.
  const stays = was !== undefined && world.site(was).hex === mapOf(world).findHex(hex);
  return savedAs(open, ['places'], was, name, {
    ...old,
    hex: (stays && old.hex) || hex,
    port: port || undefined,
  });
}

/** What named it names its hex from now on. */
export function removePlace(open: OpenCampaign, name: string): string {
  const { text, campaign, world } = open;
  const site = world.site(name);
  const user = rosterOf(campaign).find(({ spec: { at, to, via = [] } }) =>
    [at, to, ...via].some((stop) => stop !== undefined && !parseHex(stop) && world.site(stop) === site),
  );
  if (user)
    throw new InputError(`${user.name} is at ${name} or bound there. Change that under Journeys first.`);
  const last = Object.keys(campaign.places ?? {}).length === 1;
  const { hex = 'home' } = placeSpec(open, name);
  return edit(text, [last ? ['places'] : ['places', name], undefined], ...repointed(open, name, hex));
}
