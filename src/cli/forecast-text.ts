/** A forecast for the terminal: a line of figures a day, then its words and what it does. */
import stringWidth from 'string-width';
import type { Calendar } from '../calendar/calendar.ts';
import type { Step } from '../core/dice.ts';
import { effectLine } from '../effects/effect.ts';
import type { Site } from '../map/site.ts';
import { plainText } from '../report/escape.ts';
import { hoursTable, underfoot } from '../report/forecast/columns.ts';
import type { Entry } from '../report/forecast/entry.ts';
import {
  longDate,
  moonPhrases,
  placeName,
  rainPhrase,
  stepPhrase,
  sunPhrase,
  temperaturePhrase,
  windPhrase,
} from '../report/forecast/phrases.ts';
import type { Measures } from '../report/measures.ts';
import { COLUMNS, paragraph, terminalTable, type Paint } from './terminal.ts';

const INDENT = '  ';
const DATE_WIDTH = 28;

export function forecastTitle(site: Site, season: string, players: boolean): string {
  return [placeName(site), season, players ? "the players' outlook" : `${site.region.system} weather`].join(
    ' · ',
  );
}

export const stepsText = (steps: readonly Step[]): string =>
  steps
    .map((step) => paragraph(stepPhrase(step), `${INDENT}    `, step.dice ? `${INDENT}  ` : INDENT))
    .join('');

function headline({ day, values }: Entry, calendar: Calendar, measures: Measures, paint: Paint): string {
  const date = plainText(longDate(calendar, day));
  const temperature = temperaturePhrase(values, measures).padStart(12);
  const figures = `${temperature}  ${rainPhrase(values, measures).padEnd(15)}  ${windPhrase(values, measures)}`;
  const gap = ' '.repeat(Math.max(1, DATE_WIDTH - stringWidth(date)));
  if (stringWidth(date + gap + figures) <= COLUMNS)
    return `${paint.bold(date)}${gap}${paint.cyan(figures)}\n`;
  return (
    paint.bold(paragraph(date)) +
    paint.cyan(`${figures.padStart(Math.min(COLUMNS, DATE_WIDTH + figures.length))}\n`)
  );
}

export function entryText(entry: Entry, calendar: Calendar, measures: Measures, paint: Paint): string {
  const { values, truth, hours, steps, encounter } = entry;
  const asides = truth ? [sunPhrase(truth), ...moonPhrases(truth), ...underfoot(entry, measures)] : [];
  const notes = [...values.effects.map(effectLine), ...(encounter ? [encounter] : [])];
  return [
    headline(entry, calendar, measures, paint),
    paragraph(values.summary, INDENT),
    asides.length > 0 ? paint.dim(paragraph(asides.join(' · '), INDENT)) : '',
    ...notes.map((note) => paint.yellow(paragraph(note, `${INDENT}  `, `${INDENT}! `))),
    hours ? `\n${terminalTable(hoursTable(hours, measures), paint)}` : '',
    steps ? `\n${stepsText(steps)}` : '',
  ].join('');
}
