/** A world's seas: waves, currents and tides at any site and time. */
import { KeyedDice } from '../core/dice.ts';
import { within } from '../core/errors.ts';
import { keyOf, mix } from '../core/hash.ts';
import { times } from '../core/lists.ts';
import { round1 } from '../core/maths.ts';
import { M_PER_FT } from '../core/units.ts';
import { rollsDice, type Openness, type Site } from '../map/site.ts';
import type { Storms } from '../storm/storms.ts';
import type { Weather } from '../weather/weather.ts';
import { chartOf, type ChartContext } from './chart.ts';
import { rollSlackening, type Current, type Flow } from './currents.ts';
import { rollRogueWave } from './great-waves.ts';
import { seaOf, type Sea } from './sea.ts';
import { bandWaves, stormSwell } from './storm-waves.ts';
import { rollSwell } from './swell.ts';
import type { DayTides } from './tides.ts';
import { createTsunamis } from './tsunamis.ts';
import { crossed, naturalWaves, roomOf, seaDay, type SeaDay, type Waves } from './waves.ts';

export interface SeaContext extends ChartContext {
  /** The key of the world's seed. */
  readonly seed: number;
  readonly storms: Storms;
  readonly weatherAt: (site: Site, day: number) => Pick<Weather, 'windKmh'>;
}

export interface Seas {
  /** Undefined away from the water. */
  on(site: Site, day: number): Sea | undefined;
  /** Flat away from the water. */
  wavesAt(site: Site, time: number): Waves;
  heightAt(site: Site, time: number): number;
  /** The surface current before tide and dice: the season's, or with no time the year's. */
  surfaceAt(site: Site, time?: number): Current;
  /** The sum of the surface current and the tidal stream. Under a dice system each has its die, once an hour. */
  currentAt(site: Site, time: number): Flow;
  tidesOn(site: Site, day: number): DayTides;
  /** Metres above the mean. */
  tideAt(site: Site, time: number): number;
  rogueWaveOn(site: Site, day: number): Sea['rogueWave'];
  tsunamiOn(site: Site, day: number): Sea['tsunami'];
}

const FLAT: Waves = { heightM: 0, periodS: 0 };
const [SWELL, ROGUE, CURRENT] = [keyOf('sea.swell'), keyOf('sea.rogue'), keyOf('sea.current')];

const higher = (one: Waves, other = FLAT): Waves => (other.heightM > one.heightM ? other : one);

function createWaves({ seed, calendar, storms, weatherAt }: SeaContext): Seas['wavesAt'] {
  /** A map asks about every hex at each hour of a day, so each site keeps its last. */
  const latest = new WeakMap<Site, { day: number; made: SeaDay }>();

  function seaDayAt(site: Site, day: number, room: number): SeaDay {
    const known = latest.get(site);
    if (known?.day === day) return known.made;
    const winds: [number, number] = [weatherAt(site, day - 1).windKmh, weatherAt(site, day).windKmh];
    const made = seaDay(site, room, calendar.seasonPhase(day, site.latitudeDeg), winds);
    latest.set(site, { day, made });
    return made;
  }

  const natural = (site: Site, time: number, room: number): Waves =>
    naturalWaves(seed ^ SWELL, site, time, seaDayAt(site, Math.floor(time), room));

  /** The dice are rolled once a day for a region, and each of its coasts reads its own column. */
  function rolled(site: Site, time: number, { exposure, fetch }: Openness): Waves {
    const dice = new KeyedDice(mix(mix(seed, site.region.key), Math.floor(time)));
    const { heightFt, periodS } = rollSwell(dice, exposure, fetch);
    return { heightM: heightFt * M_PER_FT, periodS };
  }

  return (site, time) => {
    const { openness } = site;
    if (!openness) return FLAT;
    const room = roomOf(openness);
    const isNatural = !rollsDice(site.region);
    const usual = isNatural ? natural(site, time, room) : rolled(site, time, openness);
    const sighting = storms.nearest(site, time);
    if (!sighting) return usual;
    const offshore = isNatural ? crossed(usual, stormSwell(sighting, site, time, room)) : usual;
    return higher(offshore, bandWaves(sighting, room));
  };
}

export function createSeas(context: SeaContext): Seas {
  const { seed, calendar, geography, storms, spec } = context;
  const { waterAt, tides } = within(['sea'], () => chartOf(context));
  const tsunamiOn = within(['sea'], () => createTsunamis(spec?.tsunamis ?? [], calendar, geography));
  const wavesAt = createWaves(context);

  const wavesOn = (site: Site, day: number): Waves =>
    storms.touches(site, day)
      ? times(24, (hour) => wavesAt(site, day + hour / 24)).reduce((worst, waves) => higher(worst, waves))
      : wavesAt(site, day + 0.5);

  function rogueWaveOn(site: Site, day: number): Sea['rogueWave'] {
    if (!site.atSea) return undefined;
    const dice = new KeyedDice(mix(mix(seed ^ ROGUE, site.key), day));
    return rollRogueWave(
      dice,
      () => round1(wavesOn(site, day).heightM),
      () => waterAt(site).focusing(day),
    );
  }

  return {
    wavesAt,
    rogueWaveOn,
    tsunamiOn,
    heightAt: (site, time) => wavesAt(site, time).heightM,
    surfaceAt: (site, time) => waterAt(site).surface(time),
    tidesOn: (site, day) => tides.on(waterAt(site).tideway(), day),
    tideAt: (site, time) => tides.levelM(waterAt(site).tideway(), time),

    on(site, day) {
      if (!site.openness) return undefined;
      const [rogueWave, tsunami] = [rogueWaveOn(site, day), tsunamiOn(site, day)];
      return {
        ...seaOf(wavesOn(site, day), tsunami),
        ...(rogueWave && { rogueWave }),
        ...(tsunami && { tsunami }),
      };
    },

    currentAt(site, time) {
      const water = waterAt(site);
      const tideway = water.tideway();
      const surface = water.surface(time);
      let tideKmh = tides.streamKmh(tideway, time);
      let share = 1;
      if (rollsDice(site.region)) {
        const dice = new KeyedDice(mix(mix(seed ^ CURRENT, site.key), Math.floor(time * 24 + 1e-4)));
        share = rollSlackening(dice, surface.speedKmh, 0);
        tideKmh *= rollSlackening(dice, Math.abs(tideKmh), 1);
      }
      return {
        eastKmh: surface.eastKmh * share + tideway.floodEast * tideKmh,
        northKmh: surface.northKmh * share + tideway.floodNorth * tideKmh,
      };
    },
  };
}
