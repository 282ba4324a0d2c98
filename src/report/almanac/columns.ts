/** The columns of a month's page. Widths are in ems, so that a crowded page can be set smaller. */
import { compassPoint } from '../../core/compass.ts';
import { clock } from '../../core/text.ts';
import { effectTitle } from '../../effects/effect.ts';
import type { DailyValues } from '../../world/day.ts';
import { markupLine } from '../escape.ts';
import type { Measure } from '../../core/measures.ts';
import { passes, type Book, type BookDay } from './book.ts';
import { moon, sky, wind } from './drawings.ts';

/** Eberron has twelve. */
export const MOST_MOONS = 12;
const MOST_WEEKDAY_LETTERS = 7;
const GALE_FORCE = 7;
/** The share of the thermometer's width, at each end, that is kept for a figure. */
const FIGURE_SHARE = 0.17;
const LEAST_RANGE_C = 12;

export interface Column {
  readonly kind: string;
  readonly heading: string;
  readonly under?: string;
  readonly ems: number;
  readonly cell: (day: BookDay) => string;
}

const stacked = (...lines: string[]) => lines.join('<br>');

const faint = (text: string) => `<span class="faint">${text}</span>`;

/** A figure with a true minus sign. */
export const figure = (measure: Measure, metric: number): string =>
  String(measure.value(metric)).replace('-', '−');

/** The first word of `First-day`; or as few letters as tell the weekdays apart; or else their numbers. */
function shortWeekdays(weekdays: readonly string[]): string[] {
  const cut = (letters: number) => weekdays.map((name) => Array.from(name).slice(0, letters).join('').trim());
  const firstWords = weekdays.map((name) => name.replace(/[-\s].*/, ''));
  const shortened = firstWords.every(
    (word, index) => word !== weekdays[index] && word.length <= MOST_WEEKDAY_LETTERS,
  );
  const distinct = [...(shortened ? [firstWords] : []), ...[3, 4, 5, 6].map(cut)].find(
    (all) => new Set(all).size === all.length,
  );
  return distinct ?? weekdays.map((_, index) => `${index + 1}/${weekdays.length}`);
}

export function dateColumns({ calendar }: Book): Column[] {
  const weekdays = shortWeekdays(calendar.weekdays);
  const date = ({ day }: BookDay) =>
    `<b>${calendar.dateOf(day).day}</b>` +
    (weekdays.length > 0 ? `<i>${markupLine(weekdays[calendar.weekdayOf(day) ?? -1] ?? '')}</i>` : '');
  return [
    {
      kind: 'date',
      heading: 'Day',
      ems: 3.1 + 0.47 * Math.max(0, ...weekdays.map(({ length }) => length)),
      cell: date,
    },
    { kind: 'icon', heading: 'Sky', ems: 2.9, cell: ({ account }) => (account ? sky(account.sky) : '') },
  ];
}

/** Effects come first and are never dropped. Their hours, and then whole sentences, give way to fit `letters`. */
export function remarks({ account }: BookDay, letters: number): string {
  if (!account) return '';
  const { effects, summary, precipitation } = account.values;
  const titles = effects.map(effectTitle).join(' · ');
  const names = [...new Set(effects.map(({ name }) => name))].join(' · ');
  const lead = !account.truth ? 'Outlook' : titles.length + summary.length < letters ? titles : names;
  const sentences = summary.split(/(?<=[.!?] )/);
  const room = letters - lead.length;
  const [air = '', falling = ''] = sentences;
  // On a wet day the second sentence tells of the rain, and matters more than the first.
  if (precipitation !== 'none' && air.length + falling.length > room && falling && falling.length <= room)
    sentences.shift();
  let said = '';
  for (const sentence of sentences) {
    if (said.length + sentence.length > room) break;
    said += sentence;
  }
  return (lead ? `<em>${markupLine(lead)}.</em> ` : '') + markupLine(said);
}

/** Each day's bar runs from its low to its high, over a band that shows the usual ones. */
function thermometer({ measures: { temperature } }: Book, days: readonly BookDay[]): Column {
  const all = days.flatMap(({ usual, account }) => [usual, account?.values ?? usual]);
  const [least, most] = [
    Math.min(...all.map(({ lowC }) => lowC)),
    Math.max(...all.map(({ highC }) => highC)),
  ];
  const range = Math.max(most - least, LEAST_RANGE_C);
  const pct = (celsius: number) =>
    50 + (100 * (1 - 2 * FIGURE_SHARE) * (celsius - (least + most) / 2)) / range;
  const across = ({ lowC, highC }: Pick<DailyValues, 'lowC' | 'highC'>) =>
    `style="left:${pct(lowC).toFixed(1)}%;right:${(100 - pct(highC)).toFixed(1)}%"`;
  const frost =
    pct(0) > 2 && pct(0) < 98 ? `<span class="frost" style="left:${pct(0).toFixed(1)}%"></span>` : '';
  return {
    kind: 'warmth',
    heading: 'Low & high',
    under: temperature.unit,
    ems: 10,
    cell: ({ usual, account }) => {
      const shown = account?.values ?? usual;
      const kind = !account ? 'none' : !account.truth ? 'guess' : shown.highC <= 0 ? 'cold' : 'warm';
      const ends = `<i>${figure(temperature, shown.lowC)}</i><b>${figure(temperature, shown.highC)}</b>`;
      return `<span class="usual" ${across(usual)}></span>${frost}<span class="bar ${kind}" ${across(shown)}>${ends}</span>`;
    },
  };
}

function weatherColumns({ measures }: Book): Column[] {
  const rain = ({ precipitationMm }: DailyValues) =>
    precipitationMm > 0 ? String(measures.rain.value(precipitationMm)) : faint('·');
  const blowing = ({ beaufort, windFromDeg, windKmh }: DailyValues) => {
    const speed = `${measures.wind.value(windKmh)} ${faint(`F${beaufort}`)}`;
    const said = stacked(compassPoint(windFromDeg), beaufort >= GALE_FORCE ? `<em>${speed}</em>` : speed);
    return beaufort === 0 ? faint('calm') : `<div>${wind(windFromDeg)}<span>${said}</span></div>`;
  };
  const known = (cell: (values: DailyValues) => string) => (day: BookDay) =>
    day.account ? cell(day.account.values) : '';
  return [
    { kind: 'rain', heading: 'Rain', under: measures.rain.unit, ems: 3.1, cell: known(rain) },
    { kind: 'wind', heading: 'Wind', under: `from, ${measures.wind.unit}`, ems: 5.7, cell: known(blowing) },
  ];
}

function sunCell({ sun: { sunriseHour, sunsetHour, daylightHours } }: BookDay): string {
  return sunriseHour === undefined || sunsetHour === undefined
    ? faint(stacked('never', daylightHours > 0 ? 'sets' : 'rises'))
    : stacked(clock(sunriseHour), clock(sunsetHour));
}

function moonColumns([first]: readonly BookDay[]): Column[] {
  const count = Math.min(first?.moons.length ?? 0, MOST_MOONS);
  const cell = ({ moons }: BookDay) =>
    moons
      .slice(0, count)
      .map((each) => moon(passes(each, 0.5) ? 0.5 : each.phase, `${each.name} ${each.phaseName}`))
      .join('');
  if (count === 0) return [];
  return count <= 2
    ? [{ kind: 'moons', heading: count > 1 ? 'Moons' : 'Moon', ems: 2 + 1.2 * count, cell }]
    : [{ kind: 'moons many', heading: 'Moons', ems: Math.max(4, 0.9 + 1.05 * Math.ceil(count / 2)), cell }];
}

function seaColumns({ calendar, site, measures: { waves } }: Book, days: readonly BookDay[]): Column[] {
  const highWater = ({ day, tides }: BookDay) => {
    const times = (tides?.turns ?? [])
      .filter(({ high }) => high)
      .slice(0, 2)
      .map(({ time }) => clock(Math.floor((time - day) * calendar.hoursPerDay * 60) / 60));
    return `<span class="${tides?.range ?? ''}">${stacked(...times)}</span>`;
  };
  const swell = ({ account }: BookDay) =>
    account?.truth?.sea ? String(waves.value(account.truth.sea.heightM)) : '';
  const tidal = days.some(({ tides }) => tides?.turns.length);
  return [
    ...(tidal ? [{ kind: 'times', heading: 'Tide', under: 'high', ems: 3.4, cell: highWater }] : []),
    ...(site.openness ? [{ kind: 'swell', heading: 'Sea', under: waves.unit, ems: 2.7, cell: swell }] : []),
  ];
}

/** Those to the right of the remarks. */
export const figureColumns = (book: Book, days: readonly BookDay[]): Column[] => [
  thermometer(book, days),
  ...weatherColumns(book),
  { kind: 'times', heading: 'Sun', under: 'rise, set', ems: 3.6, cell: sunCell },
  ...moonColumns(days),
  ...seaColumns(book, days),
];
