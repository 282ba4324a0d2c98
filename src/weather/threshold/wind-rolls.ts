/** The dice winds' rules, each to roll by itself. */
import { beaufortOf, forceOf } from '../../core/beaufort.ts';
import { compassPoint, opposite } from '../../core/compass.ts';
import { round, round1 } from '../../core/maths.ts';
import { KM_PER_MILE, KM_PER_NMI, M_PER_FT, type Units } from '../../core/units.ts';
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/measures.ts';
import { defineRule, type Answers, type RollContext, type RollRule } from '../roll-rule.ts';
import { clock } from './figures.ts';
import { signNamed, SIGNS } from './variation.ts';
import {
  baseHeading,
  directionWorking,
  fromDegOf,
  pointOf,
  rollSide,
  rollSteps,
  surroundingsOf,
  type Surroundings,
} from './wind-direction.ts';
import { DAY_STARTS, NIGHT_ENDS, rollDuration, rollEnd } from './wind-duration.ts';
import { OUTCOMES, rollSpeed } from './wind-speed.ts';
import { RolledWind, rollFirstWind, rollWinds } from './winds.ts';

const KMH = { unit: 'km/h', kind: 'number', least: 0, most: 500 } as const;

const SPEED_INPUTS = {
  change: {
    kind: 'number',
    least: -50,
    most: 50,
    usual: 0,
    unit: 'C°',
    help: "the day's variation; 2 °C or more adds 4",
  },
  weather: { kind: 'choice', choices: OUTCOMES, usual: 'fair', help: 'turning is the day that rain starts' },
  yesterday: { ...KMH, help: "on a sheltered sea, yesterday's wind at this time" },
} as const;

const PLACE_INPUTS = {
  land: { kind: 'bearing', help: "where the nearest large land lies (default: the place's)" },
  nextLand: { kind: 'bearing', help: 'where the next nearest lies' },
  forested: { kind: 'flag', help: 'that land is thick forest' },
  cloud: { kind: 'number', least: 0, most: 100, usual: 0, help: "percent; over 50 weakens the land's pull" },
  lastSide: { kind: 'choice', choices: SIGNS, help: 'the side that a 3-4 repeats; minus is anticlockwise' },
} as const;

function placeOf(
  { land, nextLand, forested }: Answers<typeof PLACE_INPUTS>,
  context: RollContext,
): Surroundings {
  const place = surroundingsOf(context.site, context.mirrored);
  const known = land === undefined ? place.largeLand : { bearingDeg: land, forested };
  if (!known && (forested || nextLand !== undefined)) {
    throw new InputError('no large land is known here. Say where the nearest lies too.');
  }
  const largeLand = known && {
    ...known,
    forested: known.forested || forested,
    nextDeg: nextLand ?? known.nextDeg,
  };
  return { ...place, largeLand };
}

function speedText(kmh: number, units: Units): string {
  const { force, name } = forceOf(kmh);
  const speed = units === 'metric' ? `${kmh} km/h` : `${round(kmh / KM_PER_MILE)} mph`;
  return `${speed} (${counted(round(kmh / KM_PER_NMI), 'knot')}): force ${force}, ${name}`;
}

const wind = defineRule({
  id: 'wind',
  help: 'the speed of a dice wind',
  dice: '5d10, d%, 4d6, 2d6, then 2d6 unless wet',
  inputs: SPEED_INPUTS,
  run({ change, weather, yesterday }, dice, { units }) {
    const windKmh = rollSpeed(dice, 0, { outcome: weather, changeC: change }, yesterday);
    return { text: `${speedText(windKmh, units)}.`, values: { windKmh, beaufort: beaufortOf(windKmh) } };
  },
});

const direction = defineRule({
  id: 'wind-direction',
  help: 'the direction of a dice wind',
  dice: 'd6, then d20',
  inputs: {
    ...PLACE_INPUTS,
    night: { kind: 'flag', help: 'from 4 PM to 4 AM, when the base blows onto the land' },
    baseTo: { kind: 'bearing', help: 'where the base blows to after its two steps, if you know it' },
  },
  run(answers, dice, context) {
    const { baseTo, night, cloud, lastSide } = answers;
    const base =
      baseTo === undefined ? baseHeading(placeOf(answers, context), night, cloud) : pointOf(baseTo);
    const steps = rollSide(dice, 0, signNamed(lastSide)) * rollSteps(dice, 0) || 0;
    dice.say?.(directionWorking(base, steps));
    const windFromDeg = fromDegOf(base, steps);
    const windToDeg = opposite(windFromDeg);
    return {
      text: `From the ${compassPoint(windFromDeg)}, blowing to the ${compassPoint(windToDeg)}.`,
      values: { windFromDeg, windToDeg, baseFromDeg: fromDegOf(base, 0), steps },
    };
  },
});

const duration = defineRule({
  id: 'wind-duration',
  help: 'how long a dice wind blows before it shifts',
  dice: 'd%, and again after a 00',
  inputs: {},
  run(_, dice) {
    const hours = rollDuration(dice);
    return { text: `It shifts after ${counted(hours, 'hour')}.`, values: { hours } };
  },
});

const hoursText = ({ fromHour, toHour }: { fromHour: number; toHour: number }): string =>
  `${clock(fromHour)} to ${clock(toHour)}`;

const schedule = defineRule({
  id: 'wind-schedule',
  help: "when the day's winds shift, from 4 AM to 4 AM",
  dice: 'a d% for each of the first four winds',
  inputs: {},
  run(_, dice) {
    const winds = [];
    for (let fromHour = DAY_STARTS; fromHour < NIGHT_ENDS;) {
      const toHour = rollEnd(dice, winds.length, fromHour);
      winds.push({ fromHour, toHour });
      fromHour = toHour;
    }
    return {
      text: winds.map((each, nth) => `Wind ${nth + 1}: ${hoursText(each)}.`).join('\n'),
      values: { winds },
    };
  },
});

const day = defineRule({
  id: 'wind-day',
  help: 'every wind of a day, with its speed, direction and hours',
  dice: 'for each wind: its speed if that is rolled afresh, its direction, its duration',
  inputs: {
    ...SPEED_INPUTS,
    lastNight: { ...KMH, help: "on a sheltered sea, last night's wind" },
    ...PLACE_INPUTS,
  },
  run(answers, dice, context) {
    const { yesterday: lastDayKmh, lastNight: lastNightKmh, cloud: cloudPct } = answers;
    const conditions = { outcome: answers.weather, changeC: answers.change };
    const first = new RolledWind();
    rollFirstWind(dice, conditions, signNamed(answers.lastSide), lastDayKmh, first);
    const place = placeOf(answers, context);
    const winds = rollWinds(dice, first, { conditions, place, cloudPct, lastDayKmh, lastNightKmh });
    const lines = winds.map(
      (each) =>
        `${hoursText(each)}, from the ${compassPoint(each.windFromDeg)} at ${speedText(each.windKmh, context.units)}.`,
    );
    return { text: lines.join('\n'), values: { winds } };
  },
});

const beaufort = defineRule({
  id: 'beaufort',
  help: "a wind's force, with its sea, visibility and sail limit",
  dice: 'none',
  inputs: { wind: { ...KMH, help: 'its speed' } },
  run({ wind: windKmh }, _, { units }) {
    if (windKmh === undefined)
      throw new InputError('the Beaufort scale needs a wind. Give its speed.', ['wind']);
    const { force, name, wavesFt, visibilityKm, sailPct } = forceOf(windKmh);
    const length = (feet: number) => (units === 'metric' ? round1(feet * M_PER_FT) : feet);
    const unit = units === 'metric' ? 'm' : 'ft';
    const sightFt = (1000 * visibilityKm) / M_PER_FT;
    const sentences = [
      `${speedText(windKmh, units)}.`,
      force === 0 ? 'The sea is flat.' : `Waves of ${wavesFt.map(length).join(' to ')} ${unit}.`,
      visibilityKm < Infinity && `Spray cuts sight to ${round(length(sightFt))} ${unit}.`,
      sailPct < 100 && (sailPct > 0 ? `Carry at most ${sailPct}% of sail.` : 'No sail can be carried.'),
    ];
    const sight = visibilityKm < Infinity ? { visibilityKm } : {};
    return {
      text: sentences.filter(Boolean).join(' '),
      values: { windKmh, beaufort: force, name, wavesFt, ...sight, sailPct },
    };
  },
});

export const WIND_RULES: readonly RollRule[] = [wind, direction, duration, schedule, day, beaufort];
