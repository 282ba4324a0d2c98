/** A month, ruled like a ship's log: a line for each day. */
import { daysOf, lastDayOf, yearName } from '../../calendar/period.ts';
import { beaufortOf } from '../../core/beaufort.ts';
import { at } from '../../core/lists.ts';
import { clamp, sum } from '../../core/maths.ts';
import { capital, clipped } from '../../core/text.ts';
import { markupLine } from '../escape.ts';
import { counted } from '../../core/measures.ts';
import { editionOf, passes, type Book, type BookDay } from './book.ts';
import { dateColumns, figure, figureColumns, MOST_MOONS, remarks, type Column } from './columns.ts';
import { hostOf, rowsOn, type Block, type Leaf } from './leaves.ts';
import { RULED_LINES } from './paper.ts';
import { actualOf, passagesOf, usualOf } from './tallies.ts';

/** The room for the rows, on Letter paper. */
const [WIDTH_MM, HEIGHT_MM] = [177, 201];
const MOST_ROW_MM = 9.6;
/** The largest type, for figures and for remarks. */
const [MOST_EM_MM, MOST_REMARK_MM] = [2.7, 2.45];
/** A line of type with its leading, a row's padding, and a letter's width with an allowance for ragged lines. */
const [LINE_EMS, PADDING_EMS, LETTER_EMS] = [1.02, 0.32, 0.425];
const MOST_NAME_LETTERS = 60;

/** The largest type that gives each row two lines. */
function settingOf(leaf: Leaf, columns: readonly Column[]) {
  const rowMm = Math.min(HEIGHT_MM / rowsOn(leaf), MOST_ROW_MM);
  const emMm = Math.min(rowMm / (2 * LINE_EMS + PADDING_EMS), MOST_EM_MM);
  const remarkMm = Math.min(emMm, MOST_REMARK_MM);
  const lines = Math.floor((rowMm / remarkMm - PADDING_EMS) / LINE_EMS + 0.01);
  const remarkEms = (WIDTH_MM - emMm * sum(columns.map(({ ems }) => ems))) / remarkMm - 1;
  const style = `font-size:${emMm.toFixed(2)}mm;--row:${rowMm.toFixed(2)}mm;--remark:${remarkMm.toFixed(2)}mm`;
  return { full: rowMm < MOST_ROW_MM, style, letters: (lines * remarkEms) / LETTER_EMS };
}

function rowOf({ calendar, players, today }: Book, columns: readonly Column[], day: BookDay): string {
  const weekday = calendar.weekdayOf(day.day);
  const kinds = [
    calendar.weekdays.length > 1 && weekday === 0 && 'week',
    calendar.weekdays.length > 0 && weekday === undefined && 'feast',
    day.storms.length > 0 && 'storm',
    day.account && !day.account.truth && 'outlook',
    players && day.day === today && 'today',
  ].filter(Boolean);
  const cells = columns.map(({ kind, cell }) => `<td class="${kind}">${cell(day)}</td>`);
  return `<tr class="${kinds.join(' ')}">${cells.join('')}</tr>`;
}

function weatherNote({ measures: { temperature, rainTotal } }: Book, days: readonly BookDay[]): string {
  const [usual, actual] = [usualOf(days), actualOf(days)];
  const degrees = (lowC: number, highC: number) =>
    `${figure(temperature, lowC)} to ${figure(temperature, highC)} ${temperature.unit}`;
  const wet = ({ mm, wetDays }: typeof usual | NonNullable<typeof actual>) =>
    wetDays > 0 ? `${rainTotal.text(mm)} of rain on ${counted(wetDays, 'day')}` : 'hardly a drop of rain';
  const storms = passagesOf(days).map(
    (each) => `${clipped(each.name, 24)} (force ${beaufortOf(each.windKmh)})`,
  );
  return [
    `<b>Usually</b> ${degrees(usual.lowC, usual.highC)}, with ${wet(usual)}, and winds from the ${usual.windFrom}.`,
    actual &&
      `<b>${actual.days < days.length ? 'So far' : 'This year'}</b> ${degrees(actual.coldestC, actual.warmestC)}, with ${wet(actual)}.`,
    storms.length > 0 && `<b>Storms:</b> ${markupLine(storms.join(', '))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The dates of full moons and, where there is room, of new ones. */
function moonNote({ calendar }: Book, days: readonly BookDay[]): string {
  const moons = at(days, 0).moons.slice(0, MOST_MOONS);
  const notes = moons.map(({ name, phase }, index) => {
    const dates = (label: string, phase: 0 | 0.5) => {
      const found = days.filter((each) => passes(at(each.moons, index), phase));
      const listed = found.map(({ day }) => calendar.dateOf(day).day).join(', ');
      return found.length > 0 && found.length <= 4 ? [`${label} ${listed}`] : [];
    };
    const said = [...dates('full', 0.5), ...(moons.length <= 3 ? dates('new', 0) : [])];
    const otherwise = moons.length > 3 ? '' : phase < 0.5 ? ' waxing' : ' waning';
    return `<b>${markupLine(capital(clipped(name, 24)))}</b>${said.length > 0 ? ` ${said.join('; ')}` : otherwise}`;
  });
  return notes.length > 0 ? `${notes.join(' · ')}.` : '';
}

function heading(book: Book, leaf: Leaf, days: readonly BookDay[]): string {
  const { calendar, site, place } = book;
  const host = hostOf(leaf);
  const { month, firstDay, days: length } = host ?? at(leaf, 0);
  const last = at(leaf, leaf.length - 1).month;
  const name = clipped(
    host || last === month ? month.name : `${month.name} to ${last.name}`,
    MOST_NAME_LETTERS,
  );
  const from = firstDay - month.firstDay + 1;
  const part = length < month.days ? `, days ${from} to ${from + length - 1}` : '';
  const seasons = days.map(({ day }) => calendar.seasonName(day, site.latitudeDeg));
  const [opening, closing] = [at(seasons, Math.min(2, seasons.length - 1)), seasons.at(-3) ?? at(seasons, 0)];
  const season = opening === closing ? opening : `${opening} into ${closing}`;
  return `<header>
<p>${markupLine(clipped(place, MOST_NAME_LETTERS))}<br><i>${editionOf(book)}</i></p>
<h2 style="font-size:${clamp(330 / name.length, 10, 25).toFixed(1)}pt">${markupLine(name)}</h2>
<p>${calendar.era ? '' : 'Year '}${markupLine(yearName(calendar, month.year))}${part}<br><i>${markupLine(clipped(capital(season), MOST_NAME_LETTERS))}</i></p>
</header>`;
}

export function monthPage(book: Book, leaf: Leaf): string {
  const days = leaf.flatMap(daysOf).map(book.on);
  const [before, after] = [dateColumns(book), figureColumns(book, days)];
  const { full, style, letters } = settingOf(leaf, [...before, ...after]);
  const told: Column = { kind: 'told', heading: 'Weather', ems: 0, cell: (day) => remarks(day, letters) };
  const columns = [...before, told, ...after];
  const headings = columns.map(
    ({ kind, heading, under, ems }) =>
      `<th class="${kind}"${ems ? ` style="width:${ems.toFixed(1)}em"` : ''}><span>${heading}</span>${under ? `<i>${under}</i>` : ''}</th>`,
  );
  const body = (block: Block) => {
    const { name, festival } = block.month;
    const title = `<tr class="block"><th colspan="${columns.length}">${markupLine(clipped(name, MOST_NAME_LETTERS))}</th></tr>`;
    const rows = daysOf(block).map((day) => rowOf(book, columns, book.on(day)));
    const titled = leaf.length > 1 && !(block === leaf[0] && block === hostOf(leaf));
    return `<tbody${festival ? ' class="feast"' : ''}>${titled ? title : ''}${rows.join('\n')}</tbody>`;
  };
  const host = hostOf(leaf);
  const noted = host ? days.filter(({ day }) => day >= host.firstDay && day <= lastDayOf(host)) : days;

  return `${heading(book, leaf, days)}
<table class="log${full ? ' full' : ''}" style="${style}">
<thead><tr>${headings.join('')}</tr></thead>${leaf.map(body).join('')}</table>
${full ? '' : RULED_LINES}
<footer><p>${weatherNote(book, noted)}</p><p>${moonNote(book, noted)}</p></footer>`;
}
