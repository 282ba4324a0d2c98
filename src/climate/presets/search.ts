/** Finding a preset by the words that a GM would use. */
import { mean } from '../../core/maths.ts';
import { fold } from '../../core/names.ts';
import type { Climate } from '../climate.ts';
import { resolveClimate } from '../resolve.ts';
import { presetIds, presetOf } from './presets.ts';

/** The first that fits a type names it. The words after the name are for searching. */
// prettier-ignore
const KOPPEN_WORDS: readonly (readonly [type: RegExp, name: string, words: string])[] = [
  [/^Af/,      'tropical rainforest', 'jungle hot humid equatorial'],
  [/^Am/,      'tropical monsoon',    'hot humid'],
  [/^Aw/,      'tropical savanna',    'hot savannah grassland'],
  [/^BWh/,     'hot desert',          'arid dry sand'],
  [/^BWk/,     'cold desert',         'arid dry'],
  [/^BSh/,     'hot steppe',          'semi-arid dry scrub'],
  [/^BSk/,     'cool steppe',         'semi-arid dry grassland'],
  [/^Cs/,      'mediterranean',       'temperate mild warm'],
  [/^Cwa/,     'subtropical monsoon', 'warm humid'],
  [/^Cw/,      'tropical highland',   'temperate mild'],
  [/^Cfa/,     'humid subtropical',   'temperate warm'],
  [/^Cfb/,     'temperate oceanic',   'maritime mild'],
  [/^Cfc/,     'subpolar oceanic',    'maritime cool cold'],
  [/^D.[ab]/,  'continental',         'temperate cold snowy'],
  [/^D/,       'subarctic',           'taiga boreal cold snowy'],
  [/^ET/,      'tundra',              'polar cold snowy'],
  [/^EF/,      'ice cap',             'polar cold snowy glacier'],
];

const wordsFor = (koppen: string) => KOPPEN_WORDS.find(([type]) => type.test(koppen)) ?? [];

/** `Cfb` is temperate oceanic. */
export const koppenName = (koppen: string): string => wordsFor(koppen)[1] ?? '';

export interface Listed {
  readonly id: string;
  readonly name: string;
  readonly koppen: string;
  readonly country: string;
  readonly description: string;
  readonly tags: readonly string[];
  readonly latitudeDeg: number;
  readonly heightM: number;
}

const RAINY_MM_PER_DAY = 3.5;

function tagsOf(climate: Climate): string[] {
  const { koppen, latitudeDeg, setting } = climate;
  const seasons = [0, 0.25, 0.5, 0.75].map((phase) => climate.normalsAt(phase).precipitationMmPerDay);
  const isRainy = mean(seasons) > RAINY_MM_PER_DAY;
  return [
    ...koppenName(koppen).split(' '),
    setting,
    latitudeDeg < 0 ? 'southern' : 'northern',
    ...(isRainy ? ['rainy', 'wet'] : []),
  ];
}

function listed(id: string): Listed {
  const { name, country, description, tags } = presetOf(id);
  const climate = resolveClimate(id);
  const { koppen, latitudeDeg, heightM } = climate;
  return {
    id,
    name,
    koppen,
    country,
    description,
    tags: [...new Set([...tags, ...tagsOf(climate)])],
    latitudeDeg,
    heightM,
  };
}

const wordsIn = (text: string): string[] =>
  text
    .split(/[\s,:-]+/)
    .map(fold)
    .filter(Boolean);

/** `mountains` and `coastal` find mountain and coast. */
const stemOf = (word: string): string => (word.length > 4 ? word.replace(/(s|al|ous)$/, '') : word);

/** The presets that fit every word of the query; with no words, all of them. */
export function searchPresets(query = ''): Listed[] {
  const wanted = wordsIn(query).map(stemOf);
  return presetIds()
    .map(listed)
    .filter(({ id, name, koppen, country, description, tags }) => {
      const words = wordsIn(
        [id, fold(id), name, koppen, country, description, ...tags, wordsFor(koppen)[2]].join(' '),
      );
      return wanted.every((start) => words.some((word) => word.startsWith(start)));
    });
}
