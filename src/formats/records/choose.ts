/** Which of a table's columns to use, by their headings and by what the user says. */
import { InputError, quote } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { findName, unknownName } from '../../core/names.ts';
import type { Units } from '../../core/units.ts';
import { QUANTITY_NAMES } from '../../fit/records.ts';
import { meaningOf, type Role } from './headings.ts';

export interface ReadOptions {
  /** For headings that are not recognised: `date=Datum,high=TX:F,rain=4`. A unit may follow a colon. */
  readonly columns?: string;
  /** For columns whose unit neither the heading nor a known layout gives. */
  readonly units?: Units;
  /** For a file that holds several. */
  readonly station?: string;
}

/** A column that the user named. */
export interface Named {
  readonly role: Role;
  readonly heading: string;
  readonly unit: string;
}

const ROLE_WORDS = 'date year month day hour high low mean precipitation wet-days humidity cloud wind'.split(
  ' ',
);

export function parseColumns(text = ''): Named[] {
  const pairs = text.split(/[,;](?=[^,;=]*=)/).filter((pair) => pair.trim() !== '');
  return pairs.map((pair) => {
    const [, word, heading = '', unit = ''] = /^([^=]+)=(.+?)(?::([^:]*))?$/.exec(pair.trim()) ?? [];
    if (word === undefined) {
      throw new InputError(
        `among the named columns (--columns), ${quote(pair)} names no heading. Write pairs such as high=TX,low=TN.`,
      );
    }
    const role = meaningOf(word)?.role;
    if (!role)
      throw new InputError(
        `among the named columns (--columns), there is ${unknownName('kind of column', word, ROLE_WORDS)}`,
      );
    return { role, heading: heading.trim(), unit };
  });
}

/** A heading is named whole, without its bracket, or by its number from 1. */
export function indexOfHeading(name: string, headings: readonly string[]): number {
  for (const spellings of [headings, headings.map((heading) => heading.replace(/\s*[([].*/, ''))]) {
    const found = findName(name, spellings);
    if (found !== undefined) return spellings.indexOf(found);
  }
  return /^[1-9]\d*$/.test(name) && Number(name) <= headings.length ? Number(name) - 1 : -1;
}

export interface Choice {
  /** More than one are readings through the day, to be averaged. */
  readonly indices: readonly number[];
  /** As the user gave it, or empty. */
  readonly unit: string;
}

/** Two columns that claim one of these would give two different climates. */
const DECISIVE = ['highC', 'lowC', 'precipitationMm', 'wetDays'] as const;
const AVERAGED: readonly Role[] = ['humidityPct', 'cloudPct', 'windKmh'];

export function chooseColumns(headings: readonly string[], named: readonly Named[]): Map<Role, Choice> {
  const chosen = new Map<Role, Choice>();
  for (const { role, heading, unit } of named) {
    const index = indexOfHeading(heading, headings);
    if (index < 0)
      throw new InputError(
        `among the named columns (--columns), there is ${unknownName('heading', heading, headings)}`,
      );
    chosen.set(role, { indices: [index], unit });
  }
  const taken = [...chosen.values()].flatMap(({ indices }) => indices);
  const claims = headings.flatMap((heading, index) => {
    const meaning = taken.includes(index) ? undefined : meaningOf(heading);
    return meaning && !chosen.has(meaning.role) ? [{ ...meaning, index }] : [];
  });
  for (const role of new Set(claims.map((claim) => claim.role))) {
    const rivals = claims.filter((claim) => claim.role === role);
    const best = Math.max(...rivals.map(({ rank }) => rank));
    const indices = rivals.filter(({ rank }) => rank === best).map(({ index }) => index);
    refuseRivals(
      role,
      indices.map((index) => at(headings, index)),
    );
    chosen.set(role, { indices: AVERAGED.includes(role) ? indices : indices.slice(0, 1), unit: '' });
  }
  return chosen;
}

/** The same heading in two units, as `High (°C)` and `High (°F)`, is no rivalry. */
function refuseRivals(role: Role, headings: readonly string[]): void {
  const quantity = DECISIVE.find((each) => each === role);
  const stems = new Set(
    headings.map((heading) => heading.toLowerCase().replace(/[\s_(°]*(c|f|mm|cm|in|inch|inches)\)?$/, '')),
  );
  if (!quantity || headings.length < 2 || (stems.size === 1 && new Set(headings).size > 1)) return;
  const name = QUANTITY_NAMES[quantity];
  throw new InputError(
    `${headings.map(quote).join(' and ')} could each be the ${name}. Name the column (--columns), as in: ${quote(`${name}=${at(headings, 0)}`)}.`,
  );
}
