/** Turns a GM's "when" into a test of a day. Cheap keys are tried first, so hours and ground are seldom worked out. */
import type { Calendar } from '../calendar/calendar.ts';
import { PHASE_NAMES } from '../calendar/moons.ts';
import { turnBetween } from '../core/compass.ts';
import { within } from '../core/errors.ts';
import { memo } from '../core/lists.ts';
import { chooseName, fold } from '../core/names.ts';
import type { Geography } from '../map/geography.ts';
import { TERRAIN_KINDS } from '../map/terrain.ts';
import { partsOfYear } from '../weather/seasonal.ts';
import type { Hour } from '../weather/weather.ts';
import { isDaytime } from './effect.ts';
import { rangeTest } from './range.ts';
import type { Scene } from './scene.ts';
import type { Condition, DayCondition, HourCondition, Range, Tests } from './spec.ts';

/** What the names in a condition are looked up in. A `World` will do. */
export interface ConditionContext {
  readonly calendar: Calendar;
  readonly geography: Geography;
}

export type DayScene = Pick<Scene, 'site' | 'day' | 'weather' | 'normals'>;

type Test<Subject> = (subject: Subject) => boolean;

/** For each key of a condition, what makes a test of its value. */
type Readers<Spec, Subject> = {
  readonly [Key in keyof Required<Spec>]: (
    value: NonNullable<Spec[Key]>,
    context: ConditionContext,
  ) => Test<Subject>;
};

const inRange =
  <Subject>(read: (subject: Subject) => number | undefined) =>
  (range: Range): Test<Subject> => {
    const fits = rangeTest(range);
    return (subject) => fits(read(subject) ?? NaN);
  };

const oneOf =
  <Subject>(read: (subject: Subject) => string | undefined) =>
  (choices: readonly (string | undefined)[]): Test<Subject> =>
  (subject) =>
    choices.includes(read(subject));

const is =
  <Subject>(read: (subject: Subject) => boolean) =>
  (wanted: boolean): Test<Subject> =>
  (subject) =>
    read(subject) === wanted;

const anyOf =
  <Item>(make: (item: Item, context: ConditionContext) => Test<DayScene>) =>
  (items: readonly Item[], context: ConditionContext): Test<DayScene> => {
    const tests = items.map((item, index) => within([index], () => make(item, context)));
    return (scene) => tests.some((test) => test(scene));
  };

function seasonTest(name: string, { calendar }: ConditionContext): Test<DayScene> {
  const [north, south] = [partsOfYear(calendar, 1)(name), partsOfYear(calendar, -1)(name)];
  return ({ site, day }) => (site.latitudeDeg < 0 ? south : north)(day);
}

function moonTest(text: string, { calendar }: ConditionContext): Test<DayScene> {
  const named = calendar.moonsAt(0).flatMap(({ name }) => PHASE_NAMES.map((phase) => `${name} ${phase}`));
  const wanted = chooseName('phase of a moon', text, [...PHASE_NAMES, ...named]);
  return ({ day }) =>
    calendar
      .moonsAt(day + 1)
      .some(({ name, phaseName }) => wanted === phaseName || wanted === `${name} ${phaseName}`);
}

function terrainTest(name: string, { geography: { map } }: ConditionContext): Test<DayScene> {
  const drawn = new Set<string>(TERRAIN_KINDS);
  for (let hex = 0; map && hex < map.count; hex++) drawn.add(map.terrainOf(hex).name);
  const wanted = chooseName('terrain', name, [...drawn]);
  return ({ site }) =>
    site.terrain === wanted || (site.hex !== undefined && map?.terrainOf(site.hex).kind === wanted);
}

const folded = memo(fold, 1000);

const DAY: Readers<DayCondition, DayScene> = {
  atSea: is(({ site }) => site.atSea),
  event: anyOf(
    (name: string) =>
      ({ weather }) =>
        weather.events.some((event) => folded(event) === folded(name)),
  ),
  at: anyOf((name: string, { geography }) => {
    const { id } = geography.site(name);
    return ({ site }) => site.id === id;
  }),
  coast: is(({ site }) => site.openness !== undefined && (!site.atSea || site.onshoreDeg !== undefined)),
  terrain: anyOf(terrainTest),
  heightM: inRange(({ site }) => site.heightM),
  highC: inRange(({ weather }) => weather.highC),
  lowC: inRange(({ weather }) => weather.lowC),
  aboveUsualC: inRange(({ weather, normals }) => weather.highC - normals.highC),
  aboveUsualSd: inRange(({ weather, normals }) => (weather.highC - normals.highC) / normals.highSdC),
  humidityPct: inRange(({ weather }) => weather.humidityPct),
  cloudPct: inRange(({ weather }) => weather.cloudPct),
  precipitation: oneOf(({ weather }) => weather.precipitation),
  precipitationMm: inRange(({ weather }) => weather.precipitationMm),
  windKmh: inRange(({ weather }) => weather.windKmh),
  windFromDeg: anyOf(
    (deg: number) =>
      ({ weather }) =>
        Math.abs(turnBetween(deg, weather.windFromDeg)) <= 45,
  ),
  season: anyOf(seasonTest),
  moon: anyOf(moonTest),
};

const GROUND_AND_SEA: Readers<Omit<Tests, keyof DayCondition | 'hour' | 'leastHours'>, Scene> = {
  snowCm: inRange(({ ground }) => ground.snowCm),
  iceCm: inRange(({ ground }) => ground.iceCm),
  mud: oneOf(({ ground }) => ground.mud),
  glaze: is(({ ground }) => ground.glaze),
  flood: is(({ ground }) => ground.flood),
  drought: is(({ ground }) => ground.drought),
  seaM: inRange(({ sea }) => sea?.heightM),
  landing: oneOf(({ sea }) => sea?.landing),
  rogueWave: is(({ sea }) => sea?.rogueWave !== undefined),
  tsunami: is(({ sea }) => sea?.tsunami !== undefined),
};

const HOUR: Readers<Omit<HourCondition, 'daytime'>, Hour> = {
  temperatureC: inRange((hour) => hour.temperatureC),
  feltC: inRange((hour) => hour.feltC),
  precipitation: oneOf((hour) => hour.precipitation),
  precipitationMm: inRange((hour) => hour.precipitationMm),
  windKmh: inRange((hour) => hour.windKmh),
  gustKmh: inRange((hour) => hour.gustKmh),
  beaufort: inRange((hour) => hour.beaufort),
  visibilityKm: inRange((hour) => hour.visibilityKm),
  thunder: is((hour) => hour.thunder),
  murk: oneOf((hour) => hour.murk),
  storm: oneOf((hour) => hour.storm?.band ?? 'none'),
};

function allOf<Spec, Subject>(
  readers: Readers<Spec, Subject>,
  spec: Spec,
  context: ConditionContext,
): Test<Subject> {
  const tests = (Object.keys(readers) as (keyof Spec & string)[]).flatMap((key) => {
    const value = spec[key];
    return value === undefined || value === null ? [] : [within([key], () => readers[key](value, context))];
  });
  return (subject) => {
    for (const test of tests) if (!test(subject)) return false;
    return true;
  };
}

export const dayTest = (condition: DayCondition, context: ConditionContext): Test<DayScene> =>
  allOf(DAY, condition, context);

const NO_HOURS: readonly Hour[] = [];

/** Gives the hours of a day that fit: all of them if the condition says nothing of hours, and none if it fails. */
export function createMatcher(
  condition: Condition,
  context: ConditionContext,
): (scene: Scene) => readonly Hour[] {
  const { hour, leastHours = 1, unless = [] } = condition;
  const daytime = hour?.daytime;
  const dayFits = dayTest(condition, context);
  const placeFits = allOf(GROUND_AND_SEA, condition, context);
  const hourFits = hour && within(['hour'], () => allOf(HOUR, hour, context));
  const exceptions = unless.map((each, index) =>
    within(['unless', index], () => createMatcher(each, context)),
  );
  const inTime = (each: Hour, all: readonly Hour[]) =>
    daytime === undefined || isDaytime(each.hour, all.length) === daytime;
  const hoursThatFit = (all: readonly Hour[]) =>
    hourFits ? all.filter((each) => hourFits(each) && inTime(each, all)) : all;
  return (scene) => {
    if (!dayFits(scene) || !placeFits(scene)) return NO_HOURS;
    const hours = hoursThatFit(scene.hours);
    return hours.length < leastHours || exceptions.some((match) => match(scene).length > 0)
      ? NO_HOURS
      : hours;
  };
}
