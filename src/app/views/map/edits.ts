/** Changes to the ground. Each gives the new text, and what the GM should be told of it. */
import { openCampaign, type OpenCampaign } from '../../../campaign/campaign.ts';
import { edit, type Change } from '../../../campaign/edit.ts';
import * as paint from '../../../campaign/map-paint.ts';
import * as survey from '../../../campaign/map-survey.ts';
import { nearestOn, rescued } from '../../../campaign/travellers/rescue.ts';
import { remap } from '../../../formats/apply/remap.ts';
import { HexMap } from '../../../map/hex-map.ts';
import { writeSymbols, type Size } from '../../../map/layers.ts';
import type { MadeMap } from '../../../map/make/grids.ts';
import { makeMap } from '../../../map/make/make-map.ts';
import type { MapSpec } from '../../../map/spec.ts';
import { TERRAINS, type TerrainKind } from '../../../map/terrain.ts';

export const paintTerrain = (open: OpenCampaign, stroke: paint.Stroke, symbol: string) =>
  rescued(paint.paintTerrain(open, stroke, symbol));

export const resurvey = (open: OpenCampaign, wanted: survey.Survey) => rescued(survey.resurvey(open, wanted));

export const resize = (open: OpenCampaign, margins: survey.Margins) => rescued(survey.resize(open, margins));

/** A place that was on land, and would now be in the sea, goes to the nearest land. */
function ashore(before: OpenCampaign, { campaign, world }: OpenCampaign, map: HexMap): Change[] {
  const dry = before.world.geography.places.filter(({ atSea }) => !atSea);
  return dry.flatMap(({ name }): Change[] => {
    const hex = campaign.places?.[name] === undefined ? undefined : world.site(name).hex;
    const land = hex !== undefined && map.isWater(hex) ? nearestOn(map, hex, 'land') : undefined;
    return land === undefined ? [] : [[['places', name, 'hex'], land]];
  });
}

/** A map of our own making comes in just as another tool's does. A climate that is kept holds around its middle. */
function withMap(open: OpenCampaign, made: MadeMap, keepClimate: boolean) {
  const { home, globe } = open.world.geography;
  const map = new HexMap(made.map, home.latitudeDeg, globe);
  const { changes } = remap(open, { ...made, notes: [], leftOut: [] }, map);
  const others = changes.filter(([path]) => path[0] !== 'climate');
  const mapped = openCampaign(
    edit(open.text, ...others, ...(keepClimate ? [] : [[['climate'], undefined] as const])),
  );
  return rescued(edit(mapped.text, ...ashore(open, mapped, map)));
}

export function startBlankMap(
  open: OpenCampaign,
  size: Size,
  filling: TerrainKind,
  wanted: survey.Survey & Pick<MapSpec, 'tops'>,
) {
  survey.checkSize(size);
  const terrain = writeSymbols(size, () => TERRAINS[filling].symbol);
  return withMap(open, { places: {}, map: { ...wanted, terrain } }, true);
}

/** `name` is as `makeMap` takes it, and `key` draws an archipelago. */
export const startMadeMap = async (open: OpenCampaign, name: string, key: number, keepClimate: boolean) =>
  withMap(open, await makeMap(name, key), keepClimate);
