/** The climate of unpainted hexes. Figures go in steps, so that a map of any size has only a few hundred climates. */
import { byPhase } from '../climate/by-phase.ts';
import { SETTINGS, type Climate, type Setting } from '../climate/climate.ts';
import { estimateClimate, LAPSE_C_PER_M } from '../climate/estimate.ts';
import { turnBetween } from '../core/compass.ts';
import { within } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { clamp, mod, round } from '../core/maths.ts';
import { capital } from '../core/text.ts';
import type { Coasts } from './coasts.ts';
import type { HexMap } from './hex-map.ts';
import { readNumbers } from './layers.ts';
import type { MapSpec } from './spec.ts';
import type { TerrainKind } from './terrain.ts';
import { createRainShadow } from './wetness.ts';

const MOST_LATITUDES = 36;
const INLAND_STEPS_KM = [0, 150, 450, 1200];
const WETNESS_STEPS = [0.15, 0.4, 0.7, 1, 1.5, 2.2];
const MEAN_STEP_C = 2;
const COAST_KM = 50;

/** What grows there bounds its wetness. */
// prettier-ignore
const WETNESS_OF: Partial<Record<TerrainKind, readonly [least: number, most: number]>> = {
  desert: [0.15, 0.15],
  forest: [1,    2.2],
  swamp:  [1.5,  2.2],
  jungle: [1.5,  2.2],
};

/** Where a hex lies, as far as its climate goes. */
export interface Situation {
  readonly latitudeDeg: number;
  readonly setting: Setting;
  readonly seaKm: number;
  readonly wetness: number;
  /** At sea level; NaN where the map does not say. */
  readonly meanC: number;
}

function nearestStep(steps: readonly number[], value: number): number {
  let best = Infinity;
  for (const step of steps) if (Math.abs(step - value) < Math.abs(best - value)) best = step;
  return best;
}

/** A climate's name, from what sets it apart. */
export function nameOf({ latitudeDeg, setting, wetness }: Omit<Situation, 'seaKm' | 'meanC'>): string {
  const kind = { ocean: 'ocean', island: 'island', coast: 'coast', inland: 'interior' }[setting];
  const name = `${wetness < 0.3 ? 'arid ' : wetness < 0.8 ? 'dry ' : wetness > 1.2 ? 'wet ' : ''}${kind}`;
  return `${capital(name)} at ${Math.abs(round(latitudeDeg))}° ${latitudeDeg < 0 ? 'S' : 'N'}`;
}

export function createEstimates(map: HexMap, coasts: Coasts, spec: MapSpec, mirrored: boolean) {
  const layer = (key: 'temperatureC' | 'wetnessPct', least: number, most: number) => {
    const text = spec[key];
    return text ? within([key], () => readNumbers(text, map, least, most)) : undefined;
  };
  const [meansC, wetnessPct] = [layer('temperatureC', -100, 100), layer('wetnessPct', 0, 2000)];
  const stepDeg = Math.max(1, (Math.min(90, map.northDeg) - Math.max(-90, map.southDeg)) / MOST_LATITUDES);
  const middleDeg = (map.northDeg + map.southDeg) / 2;

  /** The GM gives winds as they blow, but a climate holds them as on a world that turns as Earth does. */
  const mirror = (degrees: number) => (mirrored ? mod(-degrees, 360) : degrees);
  function givenWindDeg(latitudeDeg: number): number | undefined {
    const winds = spec.windsFromDeg ?? [];
    return winds[Math.min(Math.floor(((90 - latitudeDeg) / 180) * winds.length), winds.length - 1)];
  }

  function withGivenWind(climate: Climate): Climate {
    const windFromDeg = givenWindDeg(climate.latitudeDeg);
    if (windFromDeg === undefined) return climate;
    const turnDeg = turnBetween(climate.normalsAt(0.25).windFromDeg, mirror(windFromDeg));
    return {
      ...climate,
      storms: { ...climate.storms, headingDeg: mod(climate.storms.headingDeg + turnDeg, 360) },
      normalsAt: byPhase((phase) => ({ ...climate.normalsAt(phase), windFromDeg: mirror(windFromDeg) })),
    };
  }

  const rainShadow = createRainShadow(map, (latitudeDeg) =>
    mirror(withGivenWind(estimateClimate({ latitudeDeg, setting: 'ocean' })).normalsAt(0.25).windFromDeg),
  );

  function wetnessOf(hex: number): number {
    const givenPct = wetnessPct?.[hex] ?? NaN;
    if (!Number.isNaN(givenPct)) return givenPct / 100;
    const { kind, sea } = map.terrainOf(hex);
    const [least, most] = WETNESS_OF[kind] ?? [0, Infinity];
    return sea ? 1 : clamp(rainShadow(hex), least, most);
  }

  function situationOf(hex: number): Situation {
    const seaKm = coasts.inlandKm(hex);
    const ashore = seaKm > Math.max(COAST_KM, 0.6 * map.hexKm) ? 'inland' : 'coast';
    const setting =
      seaKm === 0 ? 'ocean' : ashore === 'coast' && coasts.onSmallIsland(hex) ? 'island' : ashore;
    return {
      latitudeDeg: map.latitudeAt(map.yKmOf(hex)),
      setting,
      seaKm: setting === 'inland' ? Math.max(seaKm, at(INLAND_STEPS_KM, 1)) : 0,
      wetness: wetnessOf(hex),
      meanC: (meansC?.[hex] ?? NaN) + LAPSE_C_PER_M * map.heightOf(hex),
    };
  }

  const known = new Map<number, Climate>();

  /** It holds at sea level; a site's own height cools it from there. */
  function climateIn(situation: Situation): Climate {
    const latitudeDeg = clamp(
      middleDeg + stepDeg * round((situation.latitudeDeg - middleDeg) / stepDeg),
      -90,
      90,
    );
    const seaKm = nearestStep(INLAND_STEPS_KM, situation.seaKm);
    const wetness = nearestStep(WETNESS_STEPS, situation.wetness);
    const meanC = MEAN_STEP_C * round(situation.meanC / MEAN_STEP_C);
    // Each figure has digits of its own in the key.
    const placeKey = (round(10 * latitudeDeg) * 10 + SETTINGS.indexOf(situation.setting)) * 1000 + seaKm / 10;
    const key = (placeKey * 1000 + round(100 * wetness)) * 1000 + (Number.isNaN(meanC) ? 0 : 500 + meanC);
    let climate = known.get(key);
    if (!climate) {
      const place = { latitudeDeg, setting: situation.setting, seaKm, wetness };
      climate = estimateClimate({
        ...place,
        name: nameOf(place),
        meanC: Number.isNaN(meanC) ? undefined : meanC,
      });
      known.set(key, (climate = withGivenWind(climate)));
    }
    return climate;
  }

  return { situationOf, climateIn };
}

export type Estimates = ReturnType<typeof createEstimates>;
