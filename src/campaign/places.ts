/** Putting a place on a hex, and taking one away. */
import { InputError, quote } from '../core/errors.ts';
import { fold } from '../core/names.ts';
import { parseHex } from '../map/grid.ts';
import type { PlaceSpec } from '../map/spec.ts';
import type { OpenCampaign } from './campaign.ts';
import { put, swapped } from './plain.ts';
import { PLACE_MENTIONS, saved, savedAs } from './saving.ts';

/** A place with any shorthand written out. */
function placeSpec({ campaign }: OpenCampaign, name: string): PlaceSpec {
  const entry = campaign.places?.[name];
  return typeof entry === 'object' ? entry : { climate: entry || undefined };
}

/** Adds a place, or changes the one called `was`. */
export function setPlace(
  open: OpenCampaign,
  { name, hex, port }: { name: string; hex: string; port: boolean },
  was?: string,
): string {
  const { world } = open;
  if (parseHex(name)) throw new InputError(`${quote(name)} would be read as a hex. Choose another name.`);
  const old = was === undefined ? {} : placeSpec(open, was);
  // A place given by latitude and longitude keeps them, unless it is moved.
  const stays = was !== undefined && world.site(was).hex === world.geography.map?.findHex(hex);
  return savedAs(open, ['places'], was, name, {
    ...old,
    hex: (stays && old.hex) || hex,
    port: port || undefined,
  });
}

/** Whatever named it names its hex from now on. A place with no hex cannot go while anything but `home` names it. */
export function removePlace(open: OpenCampaign, name: string): string {
  const { campaign } = open;
  const { hex } = placeSpec(open, name);
  const isIt = (text = '') => fold(text) === fold(name);
  const home = isIt(campaign.home) ? hex : campaign.home;
  const repointed = swapped({ ...campaign, home }, PLACE_MENTIONS, (text) => {
    if (!isIt(text)) return text;
    if (hex !== undefined) return hex;
    throw new InputError(
      `a pin, rule, storm, ship or party names ${quote(name)}. Change or remove that first.`,
    );
  });
  const tides = Object.keys(campaign.sea?.waters ?? {}).find(isIt);
  const next = tides === undefined ? repointed : put(repointed, ['sea', 'waters', tides], undefined);
  return saved(open, put(next, ['places', name], undefined));
}
