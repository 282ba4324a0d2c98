/** The preset climates. Each stays a line of text until it is asked for. */
import { InputError, quote } from '../../core/errors.ts';
import { memo } from '../../core/lists.ts';
import { chooseName, findName, fold } from '../../core/names.ts';
import { capital } from '../../core/text.ts';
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
const titleOf = (id: string): string => id.split('-').map(capital).join(' ');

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

const idIn = (row: string): string => row.slice(0, row.indexOf('|'));

export const presetIds = (): string[] => [...PLAIN_NAMES.map(([id]) => id), ...STATION_ROWS.map(idIn)];

const SEE = 'weatherglass climate list';
const MOST_SUGGESTED = 5;

/** A name that is no id may still be a country or a tag, such as `norway` or `athens`. */
function idOf(name: string): string {
  const mentions = (row: string) =>
    row
      .split('|', 5)
      .slice(2)
      .some((field, index) =>
        (index === 0 ? [field] : field.split(' ')).some(
          (word) => word.length > 3 && fold(word) === fold(name),
        ),
      );
  const near = findName(name, presetIds()) ? [] : STATION_ROWS.filter(mentions).slice(0, MOST_SUGGESTED);
  if (near.length === 0) return chooseName('climate', name, presetIds(), SEE);
  throw new InputError(`no climate ${quote(name)}. Try ${near.map(idIn).join(', ')}. See: ${SEE}`);
}

/** @throws InputError that suggests the nearest id. */
export const presetOf = memo((name: string): Preset => {
  const plain = PLAIN_NAMES.find(([id]) => id === name);
  if (plain) return plainPreset(plain);
  const row = STATION_ROWS.find((each) => idIn(each) === name);
  return row ? stationPreset(row) : presetOf(idOf(name));
}, 1000);
