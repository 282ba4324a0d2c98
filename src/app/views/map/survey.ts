/** Giving a campaign a map, and changing its scale, its latitude and what lies beyond it. */
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { edit, type Change } from '../../../campaign/edit.ts';
import { rosterOf } from '../../../campaign/travellers-roster.ts';
import { InputError } from '../../../core/errors.ts';
import { findName } from '../../../core/names.ts';
import { createGeography } from '../../../map/geography.ts';
import { OFF_MAP } from '../../../map/grid.ts';
import { writeSymbols, type Size } from '../../../map/layers.ts';
import type { MadeMap } from '../../../map/make/grids.ts';
import { makeMap } from '../../../map/make/make-map.ts';
import type { MapSpec } from '../../../map/spec.ts';
import { TERRAINS, type TerrainKind } from '../../../map/terrain.ts';
import { specOf } from './paint.ts';

export type Scale = Pick<MapSpec, 'hexKm' | 'hexMiles' | 'hexNmi'>;
export type Survey = Scale & Pick<MapSpec, 'name' | 'latitudeDeg' | 'edges'>;

const LONGEST_SIDE = 1000;

/** A traveller's exact position is in kilometres, so on a new scale it starts again from its hex. */
const unreckoned = ({ campaign }: OpenCampaign): Change[] =>
  rosterOf(campaign).flatMap(({ section, name, spec }): Change[] =>
    spec.reckoning === undefined ? [] : [[[section, name, 'reckoning'], undefined]],
  );

/** Places that lay so far from home keep that distance, where the map reaches them. */
function ontoHexes({ campaign }: OpenCampaign, made: MadeMap): Change[] {
  const { map, home } = createGeography(made);
  return Object.entries(campaign.places ?? {}).flatMap(([name, entry]): Change[] => {
    if (typeof entry === 'string' || (entry.eastKm ?? entry.northKm) === undefined) return [];
    const { eastKm = 0, northKm = 0, ...rest } = entry;
    const hex = map?.hexAt(home.xKm + eastKm, home.yKm + northKm) ?? OFF_MAP;
    return [[['places', name], { ...rest, hex: hex === OFF_MAP ? undefined : map?.label(hex) }]];
  });
}

function withMap(open: OpenCampaign, made: MadeMap, ...more: Change[]): string {
  const { campaign, text } = open;
  const own = Object.keys(campaign.places ?? {});
  const ports = Object.entries(made.places).filter(([name]) => findName(name, own) === undefined);
  const mapped = edit(
    text,
    ...ontoHexes(open, made),
    ...ports.map(([name, place]): Change => [['places', name], place]),
    ...unreckoned(open),
    ...more,
  );
  const home = campaign.home ?? ports.find(([name]) => name === made.home)?.[0];
  return edit(mapped, [['home'], home], [['map'], made.map]);
}

export function startBlankMap(
  open: OpenCampaign,
  size: Size,
  filling: TerrainKind,
  survey: Survey & Pick<MapSpec, 'tops'>,
): string {
  if (![size.columns, size.rows].every((side) => Number.isInteger(side) && side > 0 && side <= LONGEST_SIDE))
    throw new InputError(`give the columns and the rows as whole numbers from 1 to ${LONGEST_SIDE}.`);
  const terrain = writeSymbols(size, () => TERRAINS[filling].symbol);
  return withMap(open, { places: {}, map: { ...survey, terrain } });
}

/** `name` is as `makeMap` takes it. The campaign's own climate, if it is kept, holds around the middle of the map. */
export async function startMadeMap(open: OpenCampaign, name: string, keepClimate: boolean): Promise<string> {
  const made = await makeMap(name, open.world.seed);
  return keepClimate ? withMap(open, made) : withMap(open, made, [['climate'], undefined]);
}

export function resurvey(open: OpenCampaign, survey: Survey): string {
  const spec = specOf(open);
  const changed = (['name', 'hexKm', 'hexMiles', 'hexNmi', 'latitudeDeg', 'edges'] as const).filter(
    (key) => JSON.stringify(spec[key]) !== JSON.stringify(survey[key]),
  );
  const rescaled = changed.some((key) => key.startsWith('hex'));
  return edit(
    open.text,
    ...changed.map((key): Change => [['map', key], survey[key]]),
    ...(rescaled ? unreckoned(open) : []),
  );
}
