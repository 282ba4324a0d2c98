/** A forecast in each format, made a day at a time so that any length of it takes little memory. */
import type { Units } from '../../core/units.ts';
import type { Site } from '../../map/site.ts';
import {
  cellsOf,
  dayFigures,
  dayPhrases,
  headingsOf,
  hourFigures,
  hoursTable,
} from '../../report/forecast/columns.ts';
import { entryJson, entryOf, type Entry, type ForecastOptions } from '../../report/forecast/entry.ts';
import { longDate, stepPhrase } from '../../report/forecast/phrases.ts';
import { measuresIn, type Measures } from '../../core/measures.ts';
import { markdownText } from '../../report/escape.ts';
import { markdownRows, markdownTable } from '../../report/markdown.ts';
import type { World } from '../../world/world.ts';
import type { Format, SharedFlags } from '../flags.ts';
import { entryText, forecastTitle } from './forecast-text.ts';
import { formatOf, screenFor, write } from './print.ts';
import { type Screen } from './screen.ts';

const CHUNK_CHARACTERS = 60_000;

export interface Forecast extends ForecastOptions {
  readonly world: World;
  readonly site: Site;
  readonly day: number;
  readonly days: number;
  readonly units: Units;
}

interface Layout {
  readonly head: string;
  entry(entry: Entry, index: number): string;
  readonly foot?: string;
}

type Context = Forecast & { readonly measures: Measures; readonly title: string; readonly screen: Screen };

async function csvLayout({ measures, hourly, explain = false }: Context): Promise<Layout> {
  const { csvRows } = await import('../../report/csv.ts');
  const [days, hours] = [dayFigures(measures, explain), hourFigures(measures)];
  if (!hourly)
    return { head: csvRows([headingsOf(days)]), entry: (entry) => csvRows([cellsOf(days, entry)]) };
  return {
    head: csvRows([['date', ...headingsOf(hours)]]),
    entry: (entry) =>
      entry.hours ? csvRows(entry.hours.map((hour) => [entry.values.date, ...cellsOf(hours, hour)])) : '',
  };
}

function markdownLayout({ world: { calendar }, measures, title, hourly, explain }: Context): Layout {
  const columns = dayPhrases(calendar, measures);
  const headings = headingsOf(columns);
  const row = (entry: Entry) => cellsOf(columns, entry);
  const heading = `# ${markdownText(title)}\n`;
  if (!hourly && !explain)
    return {
      head: `${heading}\n${markdownTable({ headings, rows: [] })}`,
      entry: (entry) => markdownRows([row(entry)]),
    };
  return {
    head: heading,
    entry: (entry) =>
      [
        '',
        markdownTable({
          title: longDate(calendar, entry.day),
          headings: headings.slice(1),
          rows: [row(entry).slice(1)],
        }),
        ...(entry.hours ? [markdownTable(hoursTable(entry.hours, measures))] : []),
        ...(entry.steps ? [entry.steps.map((step) => `- ${markdownText(stepPhrase(step))}\n`).join('')] : []),
      ].join('\n'),
  };
}

const LAYOUTS: Record<Format, (context: Context) => Layout | Promise<Layout>> = {
  table: ({ world, measures, title, screen }) => ({
    head: screen.underline(screen.paragraph(title)),
    entry: (entry) => `\n${entryText(entry, world.calendar, measures, screen)}`,
  }),
  json: () => ({
    head: '[',
    entry: (entry, index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(entryJson(entry))}`,
    foot: '\n]\n',
  }),
  csv: csvLayout,
  md: markdownLayout,
};

function* chunksOf(forecast: Forecast, layout: Layout): Generator<string> {
  const { world, site, day, days } = forecast;
  let chunk = layout.head;
  for (let index = 0; index < days; index++) {
    chunk += layout.entry(entryOf(world, site, day + index, forecast), index);
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk + (layout.foot ?? '');
}

export async function printForecast(flags: SharedFlags, forecast: Forecast): Promise<void> {
  const { world, site, day, units, playersToday } = forecast;
  const title = forecastTitle(
    site,
    world.calendar.seasonName(day, site.latitudeDeg),
    playersToday !== undefined,
  );
  const context = { ...forecast, measures: measuresIn(units, site.atSea), title, screen: screenFor(flags) };
  const format = formatOf(flags);
  const shown = format === 'json' ? { ...forecast, units: 'metric' as const } : forecast;
  await write(flags, chunksOf(shown, await LAYOUTS[format](context)));
}
