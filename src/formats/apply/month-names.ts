/** Settings that name months or seasons, such as a stormy season, in a calendar that has other names. */
import { seasonOf, type Calendar } from '../../calendar/calendar.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import type { Change } from '../../campaign/edit.ts';
import type { Path } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { mod } from '../../core/maths.ts';
import { findName } from '../../core/names.ts';
import { cheapest } from '../maps/survey.ts';
import { isSame } from './changes.ts';

const NORTH_DEG = 45;

/** Each month of a year, with the season at its middle. */
function monthsIn(calendar: Calendar) {
  const { year } = calendar.dateOf(calendar.firstDay);
  let day = calendar.spanOfYear(year).firstDay;
  return calendar.monthsOf(year).map(({ name, days }) => {
    const middle = (day += days) - days / 2;
    const season = calendar.seasonName(Math.floor(middle), NORTH_DEG);
    return { name, season, phase: calendar.seasonPhase(middle, NORTH_DEG) };
  });
}

type Months = ReturnType<typeof monthsIn>;

const nearest = (months: Months, phase: number) =>
  at(
    months,
    cheapest([...months.keys()], (index) => Math.abs(mod(at(months, index).phase - phase + 0.5, 1) - 0.5)) ??
      0,
  );

/** The changes that put the same time of year in each one's place. */
export function renameMonths(campaign: Campaign, from: Calendar, to: Calendar): Change[] {
  const [before, after] = [monthsIn(from), monthsIn(to)];
  const [oldNames, newNames] = [before, after].map((months) => months.map(({ name }) => name));
  if (
    isSame(
      before.map(({ name, season }) => name + season),
      after.map(({ name, season }) => name + season),
    )
  )
    return [];
  const known = after.flatMap(({ name, season, phase }) => [name, season, seasonOf(phase)]);

  /** The nearest month first, and then any others that fall within the old one. */
  function rename(word: string): string[] {
    if (findName(word, known) || (/^\d+$/.test(word) && isSame(oldNames, newNames))) return [word];
    const meant = before.filter(({ name, season }, index) =>
      findName(word, [name, season, name.slice(0, 3), `${index + 1}`]),
    );
    const within = after.filter(({ phase }) => meant.includes(nearest(before, phase)));
    return meant.length > 0
      ? [...meant.map(({ phase }) => nearest(after, phase)), ...within].map(({ name }) => name)
      : [word];
  }

  function walk(value: unknown, path: Path): Change[] {
    if (typeof value === 'string' && /^storms,(from|to)$/.test(path.join()))
      return rename(value)[0] === value ? [] : [[path, rename(value)[0]]];
    if (typeof value !== 'object' || value === null) return [];
    const isList = Array.isArray(value);
    if (
      isList &&
      /^(when|season)$/.test(String(path.at(-1))) &&
      value.every((word) => typeof word === 'string')
    ) {
      const words = [...new Set(value.flatMap(rename))];
      return isSame(words, value) ? [] : [[path, words]];
    }
    return Object.entries(value).flatMap(([key, part]) => walk(part, [...path, isList ? Number(key) : key]));
  }
  return walk({ ...campaign, calendar: undefined }, []);
}
