import type { ClimateSpec } from '../spec.ts';

/** Names for a GM who has no real place in mind. All lie north of the equator, so that July is summer. */
// prettier-ignore
export const PLAIN_NAMES: readonly (readonly [id: string, description: string, spec: ClimateSpec])[] = [
  ['temperate',     'four fair seasons, rain in all of them, some snow', { like: 'berlin', latitudeDeg: 50 }],
  ['continental',   'hot summers and hard winters, far from any sea',    { like: 'minneapolis' }],
  ['coastal',       'mild, damp and breezy all year',                    { like: 'brest' }],
  ['mediterranean', 'dry golden summers and mild wet winters',           { like: 'rome' }],
  ['subtropical',   'long sticky summers and short mild winters',        { like: 'shanghai' }],
  ['tropical',      'warm all year, with trade winds and a wet season',  { like: 'san-juan' }],
  ['jungle',        'hot, dripping rainforest with no dry season',       { like: 'kuching', setting: 'inland' }],
  ['rainforest',    'hot and wet the whole year round',                  { like: 'manaus, northern' }],
  ['monsoon',       'months of drought, then months of deluge',          { like: 'yangon' }],
  ['savanna',       'hot grassland with one rainy season',               { like: 'bamako' }],
  ['desert',        'burning days, cool nights and hardly any rain',     { like: 'in-salah' }],
  ['cold-desert',   'stony waste that bakes and freezes by turns',       { like: 'kashgar' }],
  ['steppe',        'dry, windy grassland with bitter winters',          { like: 'astrakhan, windier, cooler' }],
  ['swamp',         'steaming marsh, thunder and still air',             { like: 'new-orleans', setting: 'inland' }],
  ['forest',        'cool mixed woodland with snowy winters',            { like: 'warsaw, wetter 30%, calmer' }],
  ['highland',      'raw, windswept moor and hill',                      { like: 'eskdalemuir' }],
  ['mountain',      'a high alpine pass, deep in snow till June',        { like: 'davos', heightM: 2000 }],
  ['taiga',         'northern pine forest, frozen half the year',        { like: 'fort-smith' }],
  ['tundra',        'treeless, with a few weeks of thaw',                { like: 'utqiagvik, warmer 2', latitudeDeg: 69, setting: 'inland' }],
  ['arctic',        'pack ice, polar night and midnight sun',            { like: 'resolute' }],
  ['ice-cap',       'an ice sheet that never thaws',                     { like: 'station-nord, windier', heightM: 1500, setting: 'inland' }],
  ['open-ocean',    'deep water, far from any land',                     { like: 'bermuda, cooler 2', latitudeDeg: 36, setting: 'ocean', heightM: 0 }],
  ['tropical-ocean', 'warm blue water under the trade winds',            { like: 'wake-island', setting: 'ocean', heightM: 0 }],
  ['cold-ocean',    'grey northern water, with a gale most weeks',       { like: 'lerwick', setting: 'ocean', heightM: 0 }],
];
