/** The threshold system's rules, each to roll by itself. */
import { at, times } from '../../core/lists.ts';
import { round1, round2 } from '../../core/maths.ts';
import { counted } from '../../core/measures.ts';
import { degreesIn } from '../in-units.ts';
import { defineRule, type Answers, type RollContext, type RollRule } from '../roll-rule.ts';
import { carriedDrift, carriedTotal, severityOf, usualSpellDays } from './accumulator.ts';
import { Days } from './days.ts';
import { round3 } from './figures.ts';
import { humidityAfter, RAIN_TYPES, RECOVERY_BONUS, recoveryOf, rollRainType, scoreOf } from './rain.ts';
import type { Season } from './season.ts';
import { rollSky, Sky } from './sky.ts';
import { signNamed, SIGNS } from './variation.ts';
import { WIND_RULES } from './wind-rolls.ts';

const PERCENT = { kind: 'number', least: 0, most: 100 } as const;
const BASE = { kind: 'number', least: 0, most: 1e6 } as const;
const CARRIED = { kind: 'number', least: -1e6, most: 1e6, usual: 0 } as const;
const SIGN = { kind: 'choice', choices: SIGNS } as const;

const SPELL_INPUTS = {
  seasonalHumidity: { ...PERCENT, help: "percent, for the time of year (default: the place's)" },
  spellDays: {
    kind: 'number',
    least: 1,
    most: 100,
    whole: true,
    help: "the spell's length (default: the short threshold)",
  },
  wetSeason: { kind: 'flag', help: 'it is a tropical wet season' },
} as const;

const DAY_INPUTS = {
  high: {
    kind: 'number',
    least: -273,
    most: 2000,
    unit: '°C',
    help: "for the time of year (default: the place's)",
  },
  long: { ...BASE, help: "the long threshold's base (default: the place's)" },
  short: { ...BASE, help: "the short threshold's base (default: the place's)" },
  ...SPELL_INPUTS,
  humid: { kind: 'flag', help: 'humidity uses the larger table' },
  total: { ...CARRIED, help: "yesterday's total, with its sign; 0 after a turn" },
  drift: { ...CARRIED, help: 'how far the active threshold has moved from its base' },
  wet: { kind: 'flag', help: 'a spell is under way, so the short threshold is active' },
  rainType: { kind: 'number', least: 1, most: 5, whole: true, help: 'the type of that spell' },
  lost: { ...PERCENT, usual: 0, help: 'points of humidity that rain has taken, not yet recovered' },
  temperatureSign: { ...SIGN, help: "yesterday's, which a 3-4 repeats" },
  humiditySign: { ...SIGN, help: "yesterday's, which a 3-4 repeats" },
  thresholdSign: { ...SIGN, help: "yesterday's, which a 3-4 repeats" },
} as const;

/** The place's season, with whatever the GM gave laid over it. Rolled alone, every spell rains. */
function seasonOf(given: Partial<Answers<typeof DAY_INPUTS>>, context: RollContext): Season {
  const season = new Days(context).seasonOn(context.day);
  // A GM who gives the season's humidity is not asking about this place, so its tropics do not apply.
  const here = given.seasonalHumidity === undefined;
  return {
    ...season,
    highC: given.high ?? season.highC,
    humidityPct: given.seasonalHumidity ?? season.humidityPct,
    long: given.long ?? season.long,
    short: given.short ?? season.short,
    humid: given.humid === true || (here && season.humid),
    wetSeason: given.wetSeason === true || (here && season.wetSeason),
    rainingShare: 1,
    rainfall: { ...season.rainfall, gentleShare: 0 },
  };
}

function yesterdayOf(given: Answers<typeof DAY_INPUTS>): Sky {
  const sky = new Sky();
  sky.rain = given.rainType === undefined ? undefined : at(RAIN_TYPES, given.rainType - 1);
  sky.lostPct = given.lost;
  sky.humidityChangePct = signNamed(given.humiditySign);
  sky.accumulator.inShort = given.wet || sky.rain !== undefined;
  sky.accumulator.total = given.total;
  sky.accumulator.drift = given.drift;
  sky.accumulator.change = signNamed(given.temperatureSign);
  sky.accumulator.shift = signNamed(given.thresholdSign);
  return sky;
}

/** Tomorrow's answers to the same questions. */
function tomorrowOf({ accumulator, humidityChangePct, lostPct, rain }: Sky) {
  const named = (variation: number) => (variation < 0 ? 'minus' : 'plus');
  return {
    total: round3(carriedTotal(accumulator)),
    drift: round3(carriedDrift(accumulator)),
    wet: accumulator.inShort,
    rainType: rain?.type,
    lost: round2(lostPct),
    temperatureSign: named(accumulator.change),
    humiditySign: named(humidityChangePct),
    thresholdSign: named(accumulator.shift),
  };
}

function outcomeText({ outcome, rain }: Sky): string {
  const name = rain?.name ?? 'rain';
  const texts = {
    fair: 'holds fair',
    turning: `turns to ${name}`,
    wet: `stays wet, with ${name}`,
    clearing: 'clears',
  };
  return `The weather ${texts[outcome]}.`;
}

const threshold = defineRule({
  id: 'threshold',
  help: "one day's high, humidity and threshold",
  dice: 'd6, d6, d20 for each of temperature, humidity and threshold; then d8 if rain starts',
  inputs: DAY_INPUTS,
  run(answers, dice, context) {
    const season = seasonOf(answers, context);
    const spellDays = () => answers.spellDays ?? usualSpellDays(season);
    const sky = new Sky();
    rollSky(dice, context.day, yesterdayOf(answers), sky, season, { spellDays });
    const highC = season.highC + sky.changeC;
    const high = degreesIn(context.units, highC);
    const next = tomorrowOf(sky);
    return {
      text:
        `High ${high}, humidity ${round1(sky.humidityPct)}%. ${outcomeText(sky)}\n` +
        `For tomorrow: total ${next.total}, drift ${next.drift}, lost ${next.lost}` +
        `${sky.rain ? `, rain type ${sky.rain.type}` : next.wet ? ', wet' : ''}; ` +
        `signs ${next.temperatureSign}, ${next.humiditySign}, ${next.thresholdSign}.`,
      values: {
        highC: round2(highC),
        changeC: sky.changeC,
        humidityPct: round2(sky.humidityPct),
        total: round3(sky.accumulator.total),
        threshold: round3(sky.accumulator.threshold),
        outcome: sky.outcome,
        severity: round2(severityOf(sky.accumulator, season)),
        rain: sky.rain?.name,
        tomorrow: next,
      },
    };
  },
});

const rain = defineRule({
  id: 'rain',
  help: 'the type of a wet spell, and the humidity that it takes',
  dice: 'd8',
  inputs: {
    humidity: { ...PERCENT, help: "percent, before the rain (default: the season's)" },
    ...SPELL_INPUTS,
  },
  run(answers, dice, context) {
    const season = seasonOf(answers, context);
    const { humidityPct: seasonalPct, wetSeason } = season;
    const days = answers.spellDays ?? usualSpellDays(season);
    const spell = { humidityPct: answers.humidity ?? seasonalPct, seasonalPct, days, wetSeason };
    const rolled = rollRainType(dice, spell);
    let leftPct = spell.humidityPct;
    const humidityAfterPct = times(days, () => round2((leftPct = humidityAfter(rolled, leftPct))));
    const recoveryDays = Math.max(Math.ceil(round2(seasonalPct - leftPct) / recoveryOf(wetSeason)), 0);
    const { type, name, whenCold } = rolled;
    return {
      text:
        `Type ${type}: ${name} (${whenCold} if cold) for ${counted(days, 'day')}. ` +
        `Humidity falls to ${humidityAfterPct.map((left) => `${round1(left)}%`).join(', then ')}.` +
        (recoveryDays > 0
          ? ` It recovers in ${counted(recoveryDays, 'day')}; until then the long threshold is +${RECOVERY_BONUS}.`
          : ''),
      values: { type, name, days, score: round2(scoreOf(spell)), humidityAfterPct, recoveryDays },
    };
  },
});

export const THRESHOLD_RULES: readonly RollRule[] = [threshold, rain, ...WIND_RULES];
