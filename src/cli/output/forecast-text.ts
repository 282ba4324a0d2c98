/** A forecast for the terminal: a line of figures a day, then its words and what it does. */
import type { Calendar } from '../../calendar/calendar.ts';
import type { Step } from '../../core/dice.ts';
import { clamp } from '../../core/maths.ts';
import { effectLine } from '../../effects/effect.ts';
import type { Site } from '../../map/site.ts';
import { plainText } from '../../report/escape.ts';
import { hoursTable, underfoot } from '../../report/forecast/columns.ts';
import type { Entry } from '../../report/forecast/entry.ts';
import {
  longDate,
  moonPhrases,
  placeName,
  rainPhrase,
  stepPhrase,
  sunPhrase,
  temperaturePhrase,
  windPhrase,
} from '../../report/forecast/phrases.ts';
import type { Measures } from '../../core/measures.ts';
import type { Screen } from './screen.ts';
import { terminalTable } from './terminal-table.ts';
import { widthOf } from './wrap.ts';

const INDENT = '  ';
const DATE_WIDTH = 28;

export function forecastTitle(site: Site, season: string, players: boolean): string {
  return [placeName(site), season, players ? "the players' outlook" : `${site.region.system} weather`].join(
    ' · ',
  );
}

export const stepsText = (steps: readonly Step[], screen: Screen): string =>
  steps
    .map((step) => screen.paragraph(stepPhrase(step), `${INDENT}    `, step.dice ? `${INDENT}  ` : INDENT))
    .join('');

function headline({ day, values }: Entry, calendar: Calendar, measures: Measures, screen: Screen): string {
  const date = plainText(longDate(calendar, day));
  const temperature = temperaturePhrase(values, measures).padStart(12);
  const figures = `${temperature}  ${rainPhrase(values, measures).padEnd(15)}  ${windPhrase(values, measures)}`;
  const gap = ' '.repeat(Math.max(1, DATE_WIDTH - widthOf(date)));
  if (widthOf(date + gap + figures) <= screen.columns)
    return `${screen.bold(date)}${gap}${screen.cyan(figures)}\n`;
  return (
    screen.bold(screen.paragraph(date)) +
    screen.cyan(screen.paragraph(figures, ' '.repeat(clamp(screen.columns - figures.length, 0, DATE_WIDTH))))
  );
}

export function entryText(entry: Entry, calendar: Calendar, measures: Measures, screen: Screen): string {
  const { values, truth, hours, steps, encounter } = entry;
  const asides = truth ? [sunPhrase(truth), ...moonPhrases(truth), ...underfoot(entry, measures)] : [];
  const notes = [...values.effects.map(effectLine), ...(encounter ? [encounter] : [])];
  return [
    headline(entry, calendar, measures, screen),
    screen.paragraph(values.summary, INDENT),
    asides.length > 0 ? screen.dim(screen.paragraph(asides.join(' · '), INDENT)) : '',
    ...notes.map((note) => screen.yellow(screen.paragraph(note, `${INDENT}  `, `${INDENT}! `))),
    hours ? `\n${terminalTable(hoursTable(hours, measures), screen)}` : '',
    steps ? `\n${stepsText(steps, screen)}` : '',
  ].join('');
}
