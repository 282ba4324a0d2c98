/** The weather that a GM can search for. */
import { parseBearing } from '../../../core/compass.ts';
import { round2 } from '../../../core/maths.ts';
import type { Condition } from '../../../effects/spec.ts';
import type { Measure, Measures } from '../../../core/measures.ts';
import { PRECIPITATIONS, STORM_BANDS } from '../../../weather/weather.ts';
import { metricOf } from '../../ui/metric.ts';

export interface Wish {
  readonly name: string;
  readonly when: Condition;
}

const CLEAR: Condition = { cloudPct: 'at most 25', precipitation: ['none'] };

// prettier-ignore
export const WISHES: readonly Wish[] = [
  { name: 'A great storm',      when: { hour: { storm: [...STORM_BANDS] } } },
  { name: "A storm's heart",    when: { hour: { storm: ['heavy', 'eye'] } } },
  { name: 'A gale',             when: { hour: { beaufort: 'at least 8' } } },
  { name: 'Thunder',            when: { hour: { thunder: true } } },
  { name: 'Fog',                when: { hour: { murk: ['fog'] } } },
  { name: 'Snow',               when: { precipitation: ['snow'] } },
  { name: 'A clear full moon',  when: { ...CLEAR, moon: ['full'], unless: [{ hour: { murk: ['fog', 'dust'] } }] } },
  { name: 'A pitch-dark night', when: { moon: ['new'], cloudPct: 'at least 80' } },
  { name: 'A fine day',         when: { ...CLEAR, windKmh: 'below 20', aboveUsualC: 'at least 0' } },
  { name: 'A flat calm',        when: { hour: { beaufort: 'at most 1' }, leastHours: 6 } },
];

/** Those that ask only for something at some hour, and so can join any other condition. */
export const HOURLY = WISHES.filter(({ when }) => Object.keys(when).join() === 'hour');

export const SKIES = [
  { id: 'at most 25', name: 'clear' },
  { id: '25 to 80', name: 'broken' },
  { id: 'at least 80', name: 'overcast' },
];

/** The condition that the fields of the search form ask for. They are in the campaign's units. */
export function conditionOf(typed: Partial<Record<string, string>>, measures: Measures): Condition {
  function range(name: string, measure: Measure) {
    const [least, most] = [typed[`${name}Least`], typed[`${name}Most`]].map(
      (text) => text && String(round2(metricOf(measure, Number(text)))),
    );
    if (least && most) return `${least} to ${most}`;
    return least ? `at least ${least}` : most && `at most ${most}`;
  }
  const listOf = <T>(item: T | undefined) => (item === undefined ? undefined : [item]);
  return {
    highC: range('high', measures.temperature),
    lowC: range('low', measures.temperature),
    windKmh: range('wind', measures.wind),
    seaM: range('waves', measures.waves),
    windFromDeg: listOf(parseBearing(typed.windFrom ?? '')),
    precipitation: listOf(PRECIPITATIONS.find((kind) => kind === typed.precipitation)),
    cloudPct: typed.sky,
    moon: listOf(typed.moon),
    season: listOf(typed.season),
    hour: HOURLY.find(({ name }) => name === typed.hourly)?.when.hour,
  };
}
