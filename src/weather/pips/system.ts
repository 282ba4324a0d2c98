/** The Alakran weather dice: three d6 a period, read for temperature, wind and sky. */
import { YearSteps } from '../../climate/by-phase.ts';
import { compassWords } from '../../core/compass.ts';
import { RecordedDice } from '../../core/dice.ts';
import { within } from '../../core/errors.ts';
import { keyOf, mix, unit } from '../../core/hash.ts';
import { at, memoWeakly } from '../../core/lists.ts';
import type { Units } from '../../core/units.ts';
import type { Site } from '../../map/site.ts';
import { Fill, fillSeasons, unsaid } from '../fill.ts';
import { SharedSpans } from '../shared-spans.ts';
import {
  sharedByDraws,
  type OwnRoll,
  type SystemContext,
  type WeatherSystem,
  type Worked,
} from '../system.ts';
import type { Span, Weather } from '../weather.ts';
import { createRolls, EXTRA_DICE, rollPeriod, type DayRolls } from './continuity.ts';
import { isNight, isUniform, PARTS, say, someRoll, spansOf, type PipsDay } from './day.ts';
import { createSteering, isSandstorm, SANDSTORMS_FROM_DEG } from './direction.ts';
import { periodsOf, rhythmOf, shareOfDays, type Rhythm } from './odds.ts';
import { isExtreme } from './reading.ts';
import { parseRoll, written, type Roll } from './roll.ts';
import { createSeasons } from './season.ts';
import { readingSteps, seasonWords } from './working.ts';

const PIPS = keyOf('pips');
export const PROFILE_LUCK = keyOf('pips.profile');
const BOUNDS_LUCK = keyOf('pips.bounds');

const SANDSTORM = ['sandstorm'];

const extremeShareOf = memoWeakly((rhythm: Rhythm) => shareOfDays(rhythm, isExtreme));

const seasonsOf = sharedByDraws((context) => within(['pips'], () => createSeasons(context)));

const fillSeasonsOf = fillSeasons((context) => seasonsOf(context).rainOddsAt);

export function createPips(context: SystemContext): WeatherSystem {
  const { region, settings } = context;
  const { periodHours, continuity } = periodsOf(settings.pips);
  const sandFromDeg = settings.pips?.sandstormsFrom ?? SANDSTORMS_FROM_DEG;
  const key = mix(mix(context.seed, region.key), PIPS);
  const parts = PARTS[periodHours];
  const periods = 24 / periodHours;
  const extraDice = continuity ? EXTRA_DICE[periodHours] : 0;
  const rhythm = rhythmOf(settings.pips);
  const seasons = seasonsOf(context);
  const yearSteps = new YearSteps(context.calendar, region.climate.latitudeDeg);
  const steer = within(['pips'], () => createSteering(settings.pips?.blockedWinds ?? []));
  const rollsOn = createRolls(key, periods, extraDice);
  const fill = new Fill(context, fillSeasonsOf(context));
  const shared = new SharedSpans();

  function dayOf(site: Site, day: number, yearStep: number, { rolls, first }: DayRolls): PipsDay {
    const dayKey = mix(key, day);
    const season = seasons.on(day, yearStep, unit(mix(dayKey, PROFILE_LUCK)));
    return { rolls, first, parts, season, atSea: site.atSea, luck: mix(dayKey, BOUNDS_LUCK) & 0xffff };
  }

  const isSandy = (pips: PipsDay, weather: Weather, roll: Roll): boolean =>
    !pips.atSea && isSandstorm(roll, pips.season.profile, weather.windFromDeg, sandFromDeg);

  function weatherOf(pips: PipsDay, day: number, yearStep: number): Weather {
    const weather = unsaid();
    fill.complete(weather, day, yearStep, say(weather, pips), 0);
    weather.windFromDeg = steer(weather.windFromDeg);
    if (weather.rainHours > 0 && !isUniform(pips)) weather.rainHours = weather.rainStartHour = 0;
    if (pips.season.profile.dusty && someRoll(pips, (roll) => isSandy(pips, weather, roll)))
      weather.events = SANDSTORM;
    return weather;
  }

  function wholeDay(site: Site, day: number, rolls: DayRolls): { weather: Weather; spans: Span[] } {
    const yearStep = yearSteps.on(day);
    const pips = dayOf(site, day, yearStep, rolls);
    const weather = weatherOf(pips, day, yearStep);
    return { weather, spans: spansOf(pips, weather, (roll) => isSandy(pips, weather, roll)) };
  }

  function work(site: Site, day: number, own?: OwnRoll, units: Units = 'metric'): Worked {
    const dice = new RecordedDice(mix(key, day), own?.faces);
    const season = seasons.on(day, yearSteps.on(day), dice.chance(PROFILE_LUCK));
    const seeded = rollsOn(day);
    const rolls = [parseRoll(own?.memory ?? '') ?? at(seeded.rolls, seeded.first - 1)];
    dice.say(seasonWords(season, units));
    for (let nth = 0; nth < periods; nth++) {
      const fromHour = nth * periodHours + (periodHours === 12 ? 6 : 0);
      if (periods > 1) dice.say(`From ${fromHour}:00 to ${(fromHour + periodHours) % 24}:00.`);
      // A GM who gives just three dice has rolled no extra, and means those three to stand.
      const stands = nth === 0 && own?.faces.length === 3;
      const roll = rollPeriod(dice, nth, at(rolls, nth), stands ? 0 : extraDice);
      rolls.push(roll);
      const when = periods === 1 ? 'both' : isNight(fromHour) ? 'night' : 'day';
      readingSteps(roll, season, site.atSea, units, when).forEach(dice.say);
    }
    dice.checkAllUsed();
    const { weather, spans } = wholeDay(site, day, { rolls, first: 1 });
    const sand = weather.events === SANDSTORM ? ': with three 3s in a dry season, a sandstorm' : '';
    if (weather.windKmh > 1) dice.say(`The wind is from the ${compassWords(weather.windFromDeg)}${sand}.`);
    return { weather, spans, steps: dice.steps, memory: written(at(rolls, periods)) };
  }

  return {
    weatherAt(site, day) {
      const yearStep = yearSteps.on(day);
      return weatherOf(dayOf(site, day, yearStep, rollsOn(day)), day, yearStep);
    },
    spansAt: (site, day) => shared.on(day, Number(site.atSea), () => wholeDay(site, day, rollsOn(day)).spans),
    work,
    extreme: {
      get share() {
        return extremeShareOf(rhythm);
      },
      on(day) {
        const { rolls, first } = rollsOn(day);
        return someRoll({ rolls, first, parts }, isExtreme);
      },
    },
  };
}
