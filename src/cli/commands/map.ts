import { InvalidArgumentError, Option, type Command } from 'commander';

import { findName, unknownName } from '../../core/names.ts';
import { globeHexes } from '../../map/globe/cells.ts';
import { csvRows } from '../../report/csv.ts';
import { chartSvg, measuresFor } from '../../report/map/chart.ts';
import { globeLines, globeSvg, globeTable, globeTitle } from '../../report/map/globe-chart.ts';
import { hexRows, pictureJson } from '../../report/map/hex-table.ts';
import {
  MAP_LAYERS,
  pictureOf,
  USUAL_LAYERS,
  type MapLayer,
  type Picture,
} from '../../report/map/picture.ts';
import { placesTable, textMap, textStride, type Tone } from '../../report/map/text-map.ts';
import { markdownRows } from '../../report/markdown.ts';
import type { Measures } from '../../core/measures.ts';
import type { Cell } from '../../report/table.ts';
import { fractionOfDay } from '../../storm/when.ts';
import { flagsOf, wholeFrom, type SharedFlags } from '../flags.ts';
import { formatOf, print, screenFor, wantsChart, write } from '../output/print.ts';
import { forFlag, openSession, type Session } from '../session.ts';
import type { Screen } from '../output/screen.ts';
import { terminalTable } from '../output/terminal-table.ts';

interface Flags extends SharedFlags {
  hour?: number;
  layers?: MapLayer[];
  radius?: number;
  players?: boolean;
  globe?: boolean;
  svg?: boolean;
}

const TONES = {
  plain: 'reset',
  faint: 'dim',
  land: 'green',
  rain: 'cyan',
  storm: 'yellow',
  place: 'inverse',
} as const satisfies Record<Tone, keyof Screen>;

function layersFrom(text: string): MapLayer[] {
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((name) => {
      const layer = findName(name, MAP_LAYERS);
      if (!layer) throw new InvalidArgumentError(`There is ${unknownName('layer', name, MAP_LAYERS)}`);
      return layer;
    });
}

function hourFrom(text: string): number {
  const [, hour, minutes = 0] = /^(\d+(?:\.\d+)?)(?::([0-5]\d))?$/.exec(text.trim()) ?? [];
  if (hour === undefined) throw new InvalidArgumentError('Give an hour of the day, such as 14 or 14:30.');
  return Number(hour) + Number(minutes) / 60;
}

function mapText(picture: Picture, layers: readonly MapLayer[], measures: Measures, screen: Screen): string {
  const { lines, notes } = textMap(picture, layers, measures, screen.columns, (tone, text) =>
    screen[TONES[tone]](text),
  );
  const places = placesTable(picture, measures);
  const paragraphs = (texts: readonly string[] = []) => texts.map((text) => screen.paragraph(text)).join('');
  const parts = [
    screen.bold(screen.paragraph(`${picture.title}: ${picture.when}`)),
    `${lines.join('\n')}\n`,
    paragraphs(notes).replaceAll('\u00a0', ' '),
    places.rows.length > 0 ? terminalTable(places, screen) : paragraphs(places.notes),
  ];
  return parts.filter(Boolean).join('\n');
}

function* tableText(chunks: Iterable<Cell[][]>, format: 'csv' | 'md'): Generator<string> {
  let ruled = false;
  for (const rows of chunks) {
    yield format === 'csv'
      ? csvRows(rows)
      : markdownRows(ruled ? rows : rows.flatMap((row) => [row, row.map(() => '---')]));
    ruled = true;
  }
}

/** Players are with the first party or ship, unless `--at` says where they are, and see no other. */
async function whereabouts({ players, at }: Flags, { campaign, world, site, day }: Session) {
  if (!campaign.ships && !campaign.parties) return { site };
  const tracks = (await import('../../report/map/travellers.ts')).travellersTracks(campaign, world, day);
  if (!players) return { site, tracks };
  const last = at === undefined ? tracks[0]?.points.at(-1) : undefined;
  return last ? { site: world.geography.siteAt(last.xKm, last.yKm), tracks: tracks.slice(0, 1) } : { site };
}

async function showMap(flags: Flags, session: Session): Promise<void> {
  const { campaign, world, day, units } = session;
  const { hoursPerDay } = world.calendar;
  const stoppedAt = day === world.today ? campaign.hour : undefined;
  const { hour = stoppedAt ?? Math.floor(hoursPerDay / 2), layers = USUAL_LAYERS, radius, players } = flags;
  const time = day + forFlag('--hour', () => fractionOfDay(hour, world.calendar));
  const options = { time, radius, players, ...(await whereabouts(flags, session)) };
  if (wantsChart(flags)) return write(flags, chartSvg(world, { ...options, units, layers }), 'svg');

  const [format, screen] = [formatOf(flags), screenFor(flags)];
  const picture = pictureOf(world, {
    ...options,
    strideFor: (view) => (format === 'table' ? textStride(view, screen.columns) : 1),
  });
  const measures = measuresFor(picture, units);
  if (format === 'json') return write(flags, pictureJson(picture));
  if (format === 'table') return write(flags, mapText(picture, layers, measures, screen));
  await write(flags, tableText(hexRows(picture, measures), format));
}

async function showGlobe(flags: Flags, { world, site }: Session): Promise<void> {
  const { globe } = world.geography;
  if (wantsChart(flags)) return write(flags, globeSvg(globe), 'svg');
  const hexes = globeHexes(globe);
  const { name, openness } = site;
  const sea = openness ? `exposure ${openness.exposure}, fetch ${openness.fetch}.` : 'inland, with no swell.';
  await print(flags, {
    json: {
      name: globeTitle(globe),
      ...(flags.at && { at: { name, ...openness } }),
      hexes: hexes.map(({ openness, ...hex }) => ({ ...hex, ...openness })),
    },
    tables: [globeTable(globe, hexes)],
    text: (screen) =>
      `${screen.bold(globeTitle(globe))}\n\n${globeLines(globe, hexes).join('\n')}\n` +
      screen.paragraph(
        flags.at ? `${name}: ${sea}` : 'For one spot, add its latitude and longitude: --at 32S,115E',
      ),
  });
}

export function define(command: Command): void {
  command
    .option('--hour <hour>', 'the time of day, such as 14 or 14:30 (noon, or when play stopped)', hourFrom)
    .option('--layers <names>', `some of: ${MAP_LAYERS.join(', ')}`, layersFrom)
    .option('--radius <hexes>', 'only this far around home or --at', wholeFrom(0, 1000))
    .option('--players', 'only what can be seen from their hex')
    .addOption(
      new Option('--globe', 'the planet in 1,200-mile hexes, with exposure and fetch').conflicts('players'),
    )
    .addOption(new Option('--svg', 'a chart, as also with --out FILE.svg'))
    .action(async () => {
      const flags = flagsOf<Flags>(command);
      const session = await openSession(flags);
      const onGlobe = !flags.players && session.site.id.startsWith('globe:');
      await (flags.globe || onGlobe ? showGlobe : showMap)(flags, session);
    });
}
