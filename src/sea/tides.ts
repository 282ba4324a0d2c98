/** House rules: tides from the sun and the calendar's moons. Each raises two a day, and springs come when they agree. */
import type { Calendar } from '../calendar/calendar.ts';
import { cosDeg, sinDeg } from '../core/portable.ts';
import { unit } from '../core/hash.ts';
import { at, memo, times } from '../core/lists.ts';
import { hypot, lerp, round2, sum } from '../core/maths.ts';
import { KM_PER_NMI } from '../core/units.ts';
import type { Site } from '../map/site.ts';
import type { WatersSpec } from './spec.ts';
import { roomOf } from './waves.ts';

/** Earth's sun pulls 46% as hard as its moon. A calendar gives no masses, so its first moon is taken to be the great one. */
const PULL = { sun: 0.46, firstMoon: 1, otherMoon: 0.35 };
/** The day's tide, as a share of the greatest, above which it is springs and below which it is neaps. */
const SPRINGS = 0.92;
const NEAPS = 0.52;
const STEPS_A_DAY = 48;
const NOON_STEP = STEPS_A_DAY / 2 + 1;
/** High water comes round a coast at this speed. */
const TIDE_KM_PER_HOUR = 400;

/** How one site answers the pull. */
export interface Tideway {
  readonly rangeM: number;
  readonly streamKmh: number;
  readonly floodEast: number;
  readonly floodNorth: number;
  readonly lagCos: number;
  readonly lagSin: number;
}

export interface DayTides {
  readonly range: 'springs' | 'neaps' | 'middling';
  /** High and low waters in order, with heights above the mean. None where there is no tide. */
  readonly turns: readonly { readonly time: number; readonly high: boolean; readonly heightM: number }[];
}

/** At springs: 0.4 m in the Gulf of Mexico, about 3 m on an ocean coast, and under 1 m out at sea. */
export function tidewayOf(site: Site, given: WatersSpec, hoursPerDay: number): Tideway {
  const room = site.openness ? roomOf(site.openness) : 0;
  const shelf = site.atSea && site.onshoreDeg === undefined ? 1 : 3.5 + 2.5 * unit(site.key);
  const { tideRangeM = shelf * room * Math.min(2 * room + 0.2, 1), tideKnots = 0.45 * tideRangeM } = given;
  const { floodTowardsDeg = site.onshoreDeg ?? 45 } = given;
  const { highWaterHour = (site.xKm + site.yKm) / TIDE_KM_PER_HOUR } = given;
  const lagDeg = (720 * highWaterHour) / hoursPerDay;
  return {
    rangeM: tideRangeM,
    streamKmh: tideKnots * KM_PER_NMI,
    floodEast: sinDeg(floodTowardsDeg),
    floodNorth: cosDeg(floodTowardsDeg),
    lagCos: cosDeg(lagDeg),
    lagSin: sinDeg(lagDeg),
  };
}

/** The sum of the pulls, as a vector that goes round once a tide. Its length is 1 when they all agree. */
function pullAt(calendar: Calendar, day: number, fraction: number): [x: number, y: number] {
  const moons = calendar.moonsAt(day + fraction);
  const bodies = [
    { phase: 0, pull: PULL.sun },
    ...moons.map(({ phase }, index) => ({ phase, pull: index === 0 ? PULL.firstMoon : PULL.otherMoon })),
  ];
  const whole = Math.max(sum(bodies.map(({ pull }) => pull)), PULL.sun + PULL.firstMoon);
  const part = (trig: typeof cosDeg) =>
    sum(bodies.map(({ phase, pull }) => pull * trig(720 * (fraction - phase)))) / whole;
  return [part(cosDeg), part(sinDeg)];
}

const pullAlong = (pulls: Float64Array, step: number, x: number, y: number): number =>
  (pulls[2 * step] ?? 0) * x + (pulls[2 * step + 1] ?? 0) * y;

export function createTides(calendar: Calendar) {
  /** The x and y of each step in turn, from one before the day to one after it. */
  const pullsOn = memo(
    (day: number) =>
      new Float64Array(
        times(STEPS_A_DAY + 3, (step) => pullAt(calendar, day, (step - 1) / STEPS_A_DAY)).flat(),
      ),
    2000,
  );
  let last: { day: number; pulls: Float64Array } | undefined;

  function along(time: number, x: number, y: number): number {
    const day = Math.floor(time);
    const place = (time - day) * STEPS_A_DAY + 1;
    const step = place | 0;
    if (last?.day !== day) last = { day, pulls: pullsOn(day) };
    return lerp(pullAlong(last.pulls, step, x, y), pullAlong(last.pulls, step + 1, x, y), place - step);
  }

  function on({ rangeM, lagCos, lagSin }: Tideway, day: number): DayTides {
    const pulls = pullsOn(day);
    const levels = times(STEPS_A_DAY + 3, (step) => (pullAlong(pulls, step, lagCos, lagSin) * rangeM) / 2);
    // Each turn is the top of the parabola through three steps.
    const turns = times(STEPS_A_DAY + 1, (step) => {
      const rise = at(levels, step + 1) - at(levels, step);
      const next = at(levels, step + 2) - at(levels, step + 1);
      const offset = (rise + next) / (2 * (rise - next));
      const heightM = round2(at(levels, step + 1) + ((rise + next) * offset) / 4);
      return rise > 0 === next > 0
        ? []
        : [{ time: day + (step + offset) / STEPS_A_DAY, high: rise > 0, heightM }];
    }).flat();
    const size = hypot(pullAlong(pulls, NOON_STEP, 1, 0), pullAlong(pulls, NOON_STEP, 0, 1));
    const moonless = calendar.moonsAt(day).length === 0;
    return {
      range: size > SPRINGS ? 'springs' : size < NEAPS && !moonless ? 'neaps' : 'middling',
      turns: turns.filter(({ time }) => time >= day && time < day + 1),
    };
  }

  return {
    on,
    levelM: (way: Tideway, time: number) => (along(time, way.lagCos, way.lagSin) * way.rangeM) / 2,
    /** Positive on the flood. It runs hardest at half tide, and is slack at high and low water. */
    streamKmh: (way: Tideway, time: number) => along(time, way.lagSin, -way.lagCos) * way.streamKmh,
  };
}
