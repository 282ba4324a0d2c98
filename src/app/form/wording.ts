/** How the campaign's keys are put to a GM. `parent.key` is looked up before `key`. */
import { capital } from '../../core/text.ts';
import { KM_PER_MILE, M_PER_FT, MM_PER_INCH, type Units } from '../../core/units.ts';
import type { Unit } from './shape.ts';

/** Any key that is not here is its own words, less its unit. */
// prettier-ignore
export const LABELS: Readonly<Partial<Record<string, string>>> = {
  aboveUsualC: 'Above the usual high', aboveUsualSd: 'Above the usual, in deviations', 'afterRain.add': 'Add to the dice',
  afterRain: 'The day after rain', at: 'Place', beaufort: 'Wind force', by: 'Faces that cancel', chancePct: 'Chance a day',
  changing: 'Storms change size and speed', closed: 'No long journeys', 'climate.like': 'Climate', dayC: 'By day',
  draw: 'Reroll', encounterFrom: 'Encounter from face', eventFrom: 'Event from face', 'leap.every': 'Every so many years',
  floodTowardsDeg: 'Flood sets towards', focusing: 'Focuses waves', follow: 'Log its days', foodDays: 'Days of food',
  foursAreSixes: '4s bring rain', fours: '4s cancelled', sixes: '6s cancelled', highLag1: 'Carry-over of warmth',
  highSdC: 'Spread of the high', 'when.hour': 'In some hour', 'unless.hour': 'In some hour', inWeek: 'Has weekdays',
  kmPerDay: 'March a day', knownDay: 'A known weekday', leap: 'Leap years', least: 'Never below', most: 'Never above',
  'seasons.like': 'Feels like', 'shipTypes.like': 'Based on', long: 'Long threshold', short: 'Short threshold',
  lostInSix: 'Chance in 6 of getting lost', lostDice: 'Your dice for getting lost', mirrored: 'The world turns the other way',
  nightC: 'By night', eastKm: 'East of home', northKm: 'North of home', pack: 'Packs', periodHours: 'Hours a roll',
  periodDays: 'Days between new moons', perYear: 'Storms a year', precipitation: 'What falls', precipitationMm: 'How much falls',
  rowerKg: 'Each rower carries', say: 'Say', seaM: 'Wave height', seaToDeg: 'The sea lies to the', standOff: 'Stands off for port',
  'pips.stepC': 'Each 1 or 5 is worth', storesDays: 'Days of stores', 'storms.from': 'Season opens', 'storms.to': 'Season closes',
  tideKnots: 'Tidal stream, knots', waterDays: 'Days of water', weekly: 'One roll a week', 'seasons.when': 'Months or seasons',
  'pips.seasons': 'Parts of the year', 'events.seasons': 'Tables for parts of the year', without: 'Leave out',
  words: 'Words to read aloud', 'tsunamis.from': 'Starts at', 'placed.at': 'Forms at', over: 'Passes over',
  weather: 'Your own weather', 'effects.rules': 'When this, say that', placed: 'Your own storms', currents: 'Your own currents',
  waters: 'Tides', shipTypes: 'Your own kinds of ship', 'calendar.start': 'New campaigns start on', via: 'By way of',
};

/** In place of the schema's help, where that speaks of the file or only repeats the label. */
// prettier-ignore
export const HELP: Readonly<Partial<Record<string, string>>> = {
  'rules.name': 'The name of one of the pack’s effects replaces it.', 'rules.when': 'All of these must hold.',
  'weather.name': 'Such as Ash fall.', table: 'Unless you choose one, it is made to fit the climate.',
  'events.seasons': 'The first that fits a day is used.', 'pips.stepC': 'The post has 5 °C, which is 9 °F.',
  months: 'In order. If you change the lengths of a built-in’s months, check its moons and seasons afterwards.',
  leap: 'The years in which it gains a day: "4", or "4, not 100, 400". Give 0 days to a month that only they have.',
  weekdays: 'In order, with commas between. Leave it empty for no week.', yearZero: 'There is, unless you say no.',
  phases: 'The long one, then the short, with a comma between.', follow: 'They are logged unless you say no.',
  humid: 'Humidity varies by the larger table. In the tropics it does, unless you say no.',
  standOff: 'Under dice winds, she waits for the evening wind into port, unless you say no.',
  'climate.like': 'A preset, such as "desert" or "bergen, warmer 3". Left empty, it is that of its surroundings.',
  type: 'The merchantman, unless you choose another.', order: '', climate: '', weekly: '', foodDays: '', waterDays: '',
  cargoTonnes: '', 'seasons.table': '',
};

/** What the list of further keys says, if not "More…". */
// prettier-ignore
export const PROMPTS: Readonly<Partial<Record<string, string>>> = {
  when: 'Add a condition…', unless: 'Add a condition…', hour: 'Add a condition…', months: 'Leaps…', rules: 'Pace, getting lost…',
};

/** What one item of a list is called, if not its key less the s. */
// prettier-ignore
export const ONES: Readonly<Partial<Record<string, string>>> = {
  at: 'place', through: 'place', via: 'waypoint', leap: 'leap rule', unless: 'exception', words: 'sentence', placed: 'storm',
  weather: 'kind of weather', waters: 'stretch of water', shipTypes: 'kind of ship', 'pips.seasons': 'part of the year',
  'events.seasons': 'part of the year',
};

export const KEY_LABELS: Readonly<Partial<Record<string, string>>> = { rows: 'Roll', waters: 'Place' };

/** The keys that a form starts with, where it has too many to show at once. */
// prettier-ignore
export const MAIN: Readonly<Partial<Record<string, string>>> = {
  when: '', unless: '', hour: '', afterRain: '', climate: 'like', months: 'name days festival', leap: 'every',
  moons: 'name periodDays newOn', 'calendar.seasons': 'name from', 'pips.seasons': 'when cancelling', rows: 'event',
  table: 'dice eventFrom rows', rules: 'name when say', weather: 'name chancePct days when words say',
  placed: 'name date over size headingDeg', shipTypes: 'like class masts rig safeKnots hullPoints holdTonnes storesDays',
  cycles: 'baseline step unit phases surge', baseline: 'midsummer midwinter',
  ships: 'at type cargoTonnes hullPoints mastPoints sailPoints foodDays waterDays',
  parties: 'at mode load size damage foodDays waterDays',
};

/** Flags that are off unless set, so that a tick says it all. Any other may be yes, no or left to the rules. */
export const TICKS = new Set(
  'festival port mirrored weekly changing focusing closed shelteredSea foursAreSixes juryRig'.split(' '),
);

/** Weatherglass keeps these itself, or they repeat another key in other units. */
export const UNSHOWN = new Set('id reckoning highF lowF precipitationInches'.split(' '));

const DIFFERENCES = new Set(['stepC', 'aboveUsualC', 'warmerC', 'highSdC']);

// prettier-ignore
const UNITS: readonly (readonly [ending: RegExp, metric: string, imperial?: string, scale?: number])[] = [
  [/C$/, '°C', '°F', 1.8], [/Kmh$/, 'km/h', 'mph', 1 / KM_PER_MILE], [/Km$|^kmPerDay$/, 'km', 'mi', 1 / KM_PER_MILE],
  [/Mm$/, 'mm', 'in', 1 / MM_PER_INCH], [/Cm$/, 'cm', 'in', 10 / MM_PER_INCH], [/M$/, 'm', 'ft', 1 / M_PER_FT],
  [/Pct$/, '%'], [/Tonnes$/, 'tonnes'], [/Kg$/, 'kg'],
];

export function unitOf(key: string, units: Units): Unit | undefined {
  const [, metric, imperial, scale = 1] = UNITS.find(([ending]) => ending.test(key)) ?? [];
  if (metric === undefined) return undefined;
  if (units === 'metric' || !imperial) return { name: metric, scale: 1, offset: 0 };
  return { name: imperial, scale, offset: metric === '°C' && !DIFFERENCES.has(key) ? 32 : 0 };
}

export function labelOf(key: string): string {
  const words = key.replace(/(C|Kmh?|[CM]m|M|Pct|Tonnes|Kg|Deg)$/, '').replace(/[A-Z]/g, ' $&');
  return (Object.hasOwn(LABELS, key) && LABELS[key]) || capital(words.toLowerCase());
}
