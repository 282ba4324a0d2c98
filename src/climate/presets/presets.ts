/** The preset climates. Each stays a line of text until it is asked for. */
import { memo } from '../../core/lists.ts';
import { chooseName } from '../../core/names.ts';
import { SETTINGS } from '../climate.ts';
import type { ClimateSpec } from '../spec.ts';
import { unpackMonths } from './packing.ts';
import { PLAIN_NAMES } from './plain.ts';
import { STATION_ROWS } from './stations.ts';

export interface Preset {
  readonly id: string;
  readonly name: string;
  /** Where on Earth it is; empty for a plain name. */
  readonly country: string;
  readonly description: string;
  readonly tags: readonly string[];
  readonly spec: ClimateSpec;
}

/** The normals record neither wind nor storms, so a place that is known for them is tagged. */
const TAG_EFFECTS: Readonly<Record<string, ClimateSpec>> = {
  windy: { windierPct: 35 },
  summit: { windierPct: 100 },
  sheltered: { windierPct: -25 },
};

/** `open-ocean` is called Open Ocean. */
export const titleOf = (id: string): string =>
  id.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());

function plainPreset([id, description, spec]: (typeof PLAIN_NAMES)[number]): Preset {
  const name = titleOf(id);
  return { id, name, country: '', description, tags: ['plain'], spec: { ...spec, id, name } };
}

function stationPreset(row: string): Preset {
  const [id = '', label, country = '', description = '', words = '', latitude, height, months = ''] =
    row.split('|');
  const name = label || titleOf(id);
  const tags = words.split(' ');
  const setting = SETTINGS.find((each) => tags.includes(each)) ?? 'inland';
  const place: ClimateSpec = { id, name, latitudeDeg: Number(latitude), heightM: Number(height), setting };
  const spec = tags.reduce((all, tag) => ({ ...all, ...TAG_EFFECTS[tag] }), {
    ...place,
    ...unpackMonths(months),
  });
  return { id, name, country, description, tags: tags.filter(Boolean), spec };
}

export const presetIds = (): string[] => [
  ...PLAIN_NAMES.map(([id]) => id),
  ...STATION_ROWS.map((row) => row.slice(0, row.indexOf('|'))),
];

/** @throws InputError that suggests the nearest id. */
export const presetOf = memo((name: string): Preset => {
  const plain = PLAIN_NAMES.find(([id]) => id === name);
  if (plain) return plainPreset(plain);
  const row = STATION_ROWS.find((each) => each.startsWith(`${name}|`));
  return row
    ? stationPreset(row)
    : presetOf(chooseName('climate', name, presetIds(), 'weatherglass climate list'));
}, 1000);
