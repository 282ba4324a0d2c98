/** Which climate and region each hex has: painted, the campaign's own, or estimated. */
import { blendClimates } from '../climate/blend.ts';
import type { Climate } from '../climate/climate.ts';
import { resolveClimate } from '../climate/resolve.ts';
import { InputError, within } from '../core/errors.ts';
import { keyOf, mix } from '../core/hash.ts';
import { at, memo, once } from '../core/lists.ts';
import { round, smoothstep } from '../core/maths.ts';
import type { Coasts } from './coasts.ts';
import { createEstimates } from './estimates.ts';
import { OFF_MAP } from './grid.ts';
import type { HexMap } from './hex-map.ts';
import { BLANK, readSymbols } from './layers.ts';
import { HOME_KM } from './places.ts';
import { rollsDice, type Region, type SystemId } from './site.ts';
import type { MapSpec, RegionSpec } from './spec.ts';
import { checkSymbol } from './terrain.ts';
import { findZones } from './zones.ts';

export interface ClimateChoices {
  /** The campaign's own climate, if it names one. */
  readonly own: Region | undefined;
  readonly system: SystemId;
  readonly mirrored: boolean;
}

interface Paint extends Omit<RegionSpec, 'climate'> {
  readonly key: number;
  readonly climate: Climate | undefined;
}

/** The campaign's own climate has faded away by here. */
const HOME_FADES_KM = 3 * HOME_KM;

function readPaints(map: HexMap, { regions, climates = {} }: MapSpec): (Paint | undefined)[] {
  const paints = new Map<string, Paint | undefined>([
    [BLANK, undefined],
    ['~', undefined],
  ]);
  for (const [letter, entry] of Object.entries(climates)) {
    within(['climates', letter], () => {
      checkSymbol(letter);
      const { climate, ...rest } = typeof entry === 'string' ? { climate: entry } : entry;
      const resolve = () => (climate === undefined ? undefined : resolveClimate(climate));
      paints.set(letter, { ...rest, key: keyOf(`region:${letter}`), climate: within(['climate'], resolve) });
    });
  }
  if (!regions && Object.keys(climates).length > 0)
    throw new InputError('these are painted nowhere. Add a "regions" layer with their letters.', [
      'climates',
    ]);
  const unknown = { kind: 'region', mend: `Add it to the map's climates, or leave the hex as "${BLANK}".` };
  return regions ? within(['regions'], () => readSymbols(regions, map, paints, unknown)) : [];
}

/** So many thirds of the way from one climate to another. */
const blends = () =>
  memo((from: Climate) =>
    memo((to: Climate) =>
      memo((thirds: number) =>
        blendClimates([
          { climate: from, weight: 3 - thirds },
          { climate: to, weight: thirds },
        ]),
      ),
    ),
  );

export function createClimates(
  map: HexMap,
  coasts: Coasts,
  spec: MapSpec,
  heart: number,
  choices: ClimateChoices,
) {
  const { own, system, mirrored } = choices;
  const paints = readPaints(map, spec);
  const estimates = createEstimates(map, coasts, spec, mirrored);
  const zones = once(() => findZones(map, estimates, system));
  const blend = blends();
  const atHeart = once(() => estimates.situationOf(heart));

  const estimated = new Array<Climate | undefined>(map.count);
  const estimateOf = (hex: number) => (estimated[hex] ??= estimates.climateIn(estimates.situationOf(hex)));

  /** How much the campaign's own climate counts, in thirds: less far from the middle, and in rain shadows and uplands. */
  function ownThirds(hex: number): number {
    const near = own ? smoothstep(HOME_FADES_KM, HOME_KM, map.distanceKm(heart, hex)) : 0;
    if (near === 0) return 0;
    const ratio = (estimates.situationOf(hex).wetness + 0.1) / (atHeart().wetness + 0.1);
    return round(3 * near * smoothstep(3.5, 1.4, Math.max(ratio, 1 / ratio)));
  }

  function unblended(hex: number): Climate {
    const painted = paints[hex]?.climate;
    if (painted) return painted;
    return own ? blend(estimateOf(hex))(own.climate)(ownThirds(hex)) : estimateOf(hex);
  }

  /** At a border each side takes a third of the other. Painted land takes nothing from an unpainted sea. */
  function climateOf(hex: number): Climate {
    const painted = paints[hex]?.climate;
    for (let side = 0; side < 6 && paints.length > 0; side++) {
      const next = map.neighbour(hex, side);
      const other = paints[next]?.climate;
      if (next === OFF_MAP || other === painted || (!other && map.isWater(next) && !map.isWater(hex)))
        continue;
      return blend(unblended(hex))(unblended(next))(1);
    }
    return unblended(hex);
  }

  const paintedRegion = memo((paint: Paint) =>
    memo((around: Region): Region => ({
      key: paint.climate ? paint.key : mix(paint.key, around.key),
      climate: paint.climate ?? around.climate,
      system: paint.system ?? system,
    })),
  );
  const patchOf = memo((climate: Climate): Region => ({ key: keyOf(climate.name), climate, system }));

  /** Zones take a survey of the whole map, and only dice need them. Otherwise the hexes of one estimate are a region. */
  function unpainted(hex: number, rolled: boolean): Region {
    if (own && ownThirds(hex) >= 2) return own;
    return rolled ? at(zones(), hex) : patchOf(estimateOf(hex));
  }

  function regionOf(hex: number): Region {
    const paint = paints[hex];
    if (paint?.climate) return paintedRegion(paint)(patchOf(paint.climate));
    const around = unpainted(hex, rollsDice({ system: paint?.system ?? system }));
    return paint?.system && paint.system !== system ? paintedRegion(paint)(around) : around;
  }

  return { climateOf, regionOf, paintOf: (hex: number) => paints[hex] };
}
