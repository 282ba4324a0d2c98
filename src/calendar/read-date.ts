/** Reads dates as people type them: `1492-03-04`, `4 Ches 1492`, `Ches 4, 1492 DR`, `March 4th`, `Midwinter 1492`. */
import { InputError, quote } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { fold, unknownName } from '../core/names.ts';
import type { CalendarDate } from './calendar.ts';
import type { Dates } from './dates.ts';

/** `usualYear` stands in for a year that is left out. Whether the date exists is not checked. */
export type ReadDate = (text: string, usualYear: number) => CalendarDate;

const MOST_WORDS = 30;
const NUMERIC = /^(?:([+-]?\d+)-|([+-]?\d{3,})[/.])?(\d+)[-/.](\d+)$/;
const NUMBER = /^([+-]?\d+)(st|nd|rd|th)?$/i;
const FILLERS = ['the', 'of', 'in', 'year', 'ad', 'ce'];
const BEFORE_YEAR_ONE = ['bc', 'bce'];

function wordsOf(text: string): string[] {
  return text
    .replace(/(?<=\d)[-/](?=\p{L})|(?<=\p{L})[-/](?=\d)|\.(?!\d)/gu, ' ')
    .split(/[\s,]+/)
    .filter(Boolean);
}

const keyOfName = (name: string): string => fold(wordsOf(name).join(''));

/** The longest run of words that `fits`, and the words on each side of it. */
function findRun(words: readonly string[], fits: (key: string) => boolean) {
  for (let length = words.length; length > 0; length--)
    for (let from = 0; from + length <= words.length; from++) {
      const key = fold(words.slice(from, from + length).join(''));
      if (fits(key)) return { key, before: words.slice(0, from), after: words.slice(from + length) };
    }
  return undefined;
}

/** Which number is the day and which the year, from where they stand and how big they are. */
function dayAndYear(before: readonly string[], after: readonly string[], longest: number) {
  const [first, second] = [...before, ...after];
  const isYear = (word: string) =>
    /^-|^\+?\d+$/.test(word) && (Number(word) < 1 || Number(word) > Math.max(99, longest));
  if (first === undefined) return {};
  if (second !== undefined)
    return Number(first) !== 0 && isYear(first) && !isYear(second) && Number(second) <= longest
      ? { year: first, day: second }
      : { day: first, year: second };
  const onlyYearFits = longest === 1 ? /\d$/.test(first) : Number(first) !== 0 && isYear(first);
  return after.length > 0 && onlyYearFits ? { year: first } : { day: first };
}

/** `ignored` are the names that may stand in a date without changing it: the weekdays and the era. */
export function createDateReader(dates: Dates, ignored: readonly string[]): ReadDate {
  const names = dates.monthsOf(1).map((month) => month.name);
  const keys = names.map(keyOfName);
  const ignoredKeys = new Set([...FILLERS, ...BEFORE_YEAR_ONE, ...ignored.map(keyOfName)]);
  const shortFor = (key: string) => (/^\D{3}/.test(key) ? keys.filter((each) => each.startsWith(key)) : []);

  function unreadable(text: string, usualYear: number): InputError {
    const day = dates.spanOfYear(usualYear).firstDay;
    return new InputError(
      `${quote(text)} is not a date. Write year-month-day, as ${dates.numeric(day)}, or ${quote(dates.written(day))}.`,
    );
  }

  function withoutIgnored(words: readonly string[]): string[] {
    const run = findRun(words, (key) => ignoredKeys.has(key) && !NUMBER.test(key));
    return run ? [...withoutIgnored(run.before), ...withoutIgnored(run.after)] : [...words];
  }

  function findMonth(words: readonly string[]) {
    const run =
      findRun(words, (key) => keys.includes(key)) ?? findRun(words, (key) => shortFor(key).length === 1);
    if (!run) return undefined;
    const key = keys.includes(run.key) ? run.key : at(shortFor(run.key), 0);
    const index = keys.indexOf(key);
    if (keys.lastIndexOf(key) !== index)
      throw new InputError(
        `several months are called ${quote(at(names, index))}. Write year-month-day in numbers.`,
      );
    return { index, before: withoutIgnored(run.before), after: withoutIgnored(run.after) };
  }

  function readWritten(text: string, usualYear: number): CalendarDate {
    const words = wordsOf(text);
    if (words.length > MOST_WORDS) throw unreadable(text, usualYear);
    const found = findMonth(words);
    if (!found) {
      const strange = withoutIgnored(words).filter((word) => /^\p{L}/u.test(word));
      if (strange.length === 0 || !/\d/.test(text)) throw unreadable(text, usualYear);
      throw new InputError(unknownName('month', strange.join(' '), names));
    }
    const numbers = [...found.before, ...found.after];
    if (numbers.length > 2 || !numbers.every((word) => NUMBER.test(word))) throw unreadable(text, usualYear);

    const { day = '1', year } = dayAndYear(found.before, found.after, at(dates.years.longest, found.index));
    const given = year === undefined ? usualYear : parseInt(year, 10);
    const backwards = words.some((word) => BEFORE_YEAR_ONE.includes(fold(word)) && !ignored.includes(word));
    return {
      year: backwards ? dates.yearAfter(1, -given) : given,
      month: found.index + 1,
      day: parseInt(day, 10),
    };
  }

  return (typed, usualYear) => {
    const text = typed.trim().replace(/[−–‐‑]/g, '-');
    const [, dashed, slashed, month, day] = NUMERIC.exec(text) ?? [];
    if (month === undefined) return readWritten(text, usualYear);
    return { year: Number(dashed ?? slashed ?? usualYear), month: Number(month), day: Number(day) };
  };
}
