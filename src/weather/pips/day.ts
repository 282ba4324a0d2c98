/** From the rolls of a day's periods to its daily figures and its spans. */
import type { PeriodHours } from '../../climate/dice/pips.ts';
import { at } from '../../core/lists.ts';
import { lerp, overZero, round } from '../../core/maths.ts';
import type { Rain } from '../fill-rain.ts';
import type { Span, Weather } from '../weather.ts';
import type { DayRolls } from './continuity.ts';
import { RAIN_OF_SIXES, readingOf, type Reading, type Sky } from './reading.ts';
import type { Roll } from './roll.ts';
import type { Season } from './season.ts';

/** How far each hour is from the night's temperature (0) to the day's (1). */
// prettier-ignore
const HOUR_WARMTH = [
  0.2, 0.15, 0.1, 0.05, 0, 0,   0.05, 0.2, 0.35, 0.5, 0.65, 0.8,
  0.9, 0.95, 1, 1, 0.9, 0.8,    0.65, 0.55, 0.45, 0.35, 0.3, 0.25,
];

/** Hours that share one roll and one way of cancelling. */
export interface Part {
  readonly fromHour: number;
  readonly toHour: number;
  /** Which of the day's rolls it reads; −1 is last night's. */
  readonly nth: number;
  /** Of the day. */
  readonly share: number;
  readonly night: boolean;
  readonly coolest: number;
  readonly warmest: number;
}

export const isNight = (hour: number): boolean => hour < 6 || hour >= 18;

function part(fromHour: number, toHour: number, nth: number): Part {
  const warmths = HOUR_WARMTH.slice(fromHour, toHour);
  const night = isNight(fromHour);
  const share = (toHour - fromHour) / 24;
  return {
    fromHour,
    toHour,
    nth,
    share,
    night,
    coolest: Math.min(...warmths),
    warmest: Math.max(...warmths),
  };
}

const WHOLE_DAY = [part(0, 6, 0), part(6, 18, 0), part(18, 24, 0)];

/** A 12-hour night runs on into the next morning. */
export const PARTS: Readonly<Record<PeriodHours, readonly Part[]>> = {
  24: WHOLE_DAY,
  12: [part(0, 6, -1), part(6, 18, 0), part(18, 24, 1)],
  6: [part(0, 6, 0), part(6, 12, 1), part(12, 18, 2), part(18, 24, 3)],
};

/** All that a day is made from. */
export interface PipsDay extends DayRolls {
  readonly parts: readonly Part[];
  readonly season: Season;
  readonly atSea: boolean;
  /** Two bytes, for where wind and cloud fall within the bounds that the dice set. */
  readonly luck: number;
}

const rollIn = (day: PipsDay, { nth }: Part): Roll => day.rolls[day.first + nth] ?? 0;

const firstRoll = (day: PipsDay): Roll => day.rolls[day.first] ?? 0;

const read = ({ profile }: Season, roll: Roll): Reading =>
  (profile.readings[roll] ??= readingOf(roll, profile.day, profile.night));

/** Whether any roll that holds during the day passes `test`. */
export function someRoll(
  { rolls, first, parts }: Pick<PipsDay, keyof DayRolls | 'parts'>,
  test: (roll: Roll) => boolean,
): boolean {
  if (parts === WHOLE_DAY) return test(rolls[first] ?? 0);
  for (const { nth } of parts) if (test(rolls[first + nth] ?? 0)) return true;
  return false;
}

const skyIn = (reading: Reading, { night }: Part): Sky => (night ? reading.nightSky : reading.daySky);

const cloudPctOf = (day: PipsDay, sky: Sky): number =>
  lerp(sky.leastCloudPct, sky.mostCloudPct, (day.luck >> 8) / 255);

export const temperatureOf = ({ nightC, dayC, stepC }: Season, warmth: number, hourWarmth: number): number =>
  lerp(nightC, dayC, hourWarmth) + stepC * warmth;

/** Within the wind's forces, and lighter by night. */
function windKmhOf(day: PipsDay, reading: Reading, night: boolean): number {
  const { leastKmh, mostKmh } = day.atSea ? reading.seaWind : reading.landWind;
  return round(lerp(leastKmh, mostKmh, (day.luck & 255) * (0.7 / 255) + (night ? 0 : 0.3)));
}

/** A day of one roll, which is most days of most campaigns, needs no loop. Half of it is night. */
function sayOneRoll(weather: Weather, day: PipsDay, reading: Reading): Rain | undefined {
  const { warmth, daySky, nightSky } = reading;
  weather.highC = temperatureOf(day.season, warmth, 1);
  weather.lowC = temperatureOf(day.season, warmth, 0);
  weather.cloudPct = (cloudPctOf(day, daySky) + cloudPctOf(day, nightSky)) / 2;
  weather.windKmh = (windKmhOf(day, reading, false) + windKmhOf(day, reading, true)) / 2;
  return RAIN_OF_SIXES[Math.max(daySky.sixes, nightSky.sixes)];
}

/** Beyond any temperature, but finite, as `overZero` needs. */
const BEYOND_C = 1000;

const hasOneRoll = (day: PipsDay): boolean => day.parts === WHOLE_DAY;

/** Writes in a day's warmest and coolest hours and the mean of its wind and cloud, and gives its worst rain. */
export function say(weather: Weather, day: PipsDay): Rain | undefined {
  if (hasOneRoll(day)) return sayOneRoll(weather, day, read(day.season, firstRoll(day)));
  const { season } = day;
  let highC = -BEYOND_C;
  let lowC = BEYOND_C;
  let sixesSeen = 0;
  let cloudPct = 0;
  let windKmh = 0;
  for (const each of day.parts) {
    const reading = read(season, rollIn(day, each));
    const sky = skyIn(reading, each);
    highC += overZero(temperatureOf(season, reading.warmth, each.warmest) - highC);
    lowC -= overZero(lowC - temperatureOf(season, reading.warmth, each.coolest));
    sixesSeen |= 1 << sky.sixes;
    cloudPct += each.share * cloudPctOf(day, sky);
    windKmh += each.share * windKmhOf(day, reading, each.night);
  }
  weather.highC = highC;
  weather.lowC = lowC;
  weather.cloudPct = cloudPct;
  weather.windKmh = windKmh;
  return RAIN_OF_SIXES[31 - Math.clz32(sixesSeen)];
}

/** One roll and one sky from midnight to midnight: the hours are then shaped as on any day. */
export function isUniform(day: PipsDay): boolean {
  const { daySky, nightSky } = read(day.season, firstRoll(day));
  return hasOneRoll(day) && daySky === nightSky;
}

/** Each surviving 6 makes the rain three times as hard. */
const RAIN_WEIGHTS = [0, 1, 3, 9];

/** The spans of a day whose daily figures are `weather`. Their rain sums to the day's. */
export function spansOf(day: PipsDay, weather: Weather, isSandy: (roll: Roll) => boolean): Span[] {
  const uniform = isUniform(day);
  const weightIn = (each: Part): number =>
    RAIN_WEIGHTS[skyIn(read(day.season, rollIn(day, each)), each).sixes] ?? 0;
  const weightHours = day.parts.reduce((total, each) => total + weightIn(each) * 24 * each.share, 0);

  const spans: Span[] = [];
  for (const each of day.parts) {
    const roll = rollIn(day, each);
    const reading = read(day.season, roll);
    // Each period of its own has its own temperatures, hour by hour.
    const hours = hasOneRoll(day) ? each.toHour - each.fromHour : 1;
    for (let hour = each.fromHour; hour < each.toHour; hour += hours)
      spans.push({
        fromHour: hour,
        toHour: hour + hours,
        windKmh: windKmhOf(day, reading, each.night),
        windFromDeg: weather.windFromDeg,
        murk: isSandy(roll) ? 'dust' : undefined,
        cloudPct: uniform ? undefined : cloudPctOf(day, skyIn(reading, each)),
        precipitationMmPerHour: uniform
          ? undefined
          : (weather.precipitationMm * weightIn(each)) / (weightHours || 1),
        temperatureC: hasOneRoll(day)
          ? undefined
          : temperatureOf(day.season, reading.warmth, at(HOUR_WARMTH, hour)),
      });
  }
  return spans;
}
