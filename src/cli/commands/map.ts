import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { findName, unknownName } from '../../core/names.ts';
import { globeHexes } from '../../map/globe/cells.ts';
import { drawChart, measuresFor } from '../../report/map/chart.ts';
import { globeLines, globeSvg, globeTable, globeTitle } from '../../report/map/globe-chart.ts';
import { hexTable, pictureJson } from '../../report/map/hex-table.ts';
import { MAP_LAYERS, pictureOf, USUAL_LAYERS, type MapLayer } from '../../report/map/picture.ts';
import { placesTable, textMap, type Tone } from '../../report/map/text-map.ts';
import { flagsOf, wholeFrom, type SharedFlags } from '../flags.ts';
import { formatOf, print, write } from '../output.ts';
import { openSession, type Session } from '../session.ts';
import { COLUMNS, paragraph, terminalTable, type Paint } from '../terminal.ts';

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
} as const satisfies Record<Tone, keyof Paint>;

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

function wantsSvg({ svg, out = '' }: Flags): boolean {
  if (/\.(png|jpe?g|webp|pdf)$/i.test(out))
    throw new InputError(
      '--out: a chart is saved as SVG. End the name in .svg; any browser opens and prints it.',
    );
  return svg === true || /\.svg$/i.test(out);
}

async function showMap(flags: Flags, { world, site, day, units }: Session): Promise<void> {
  const { hoursPerDay } = world.calendar;
  const { hour = Math.floor(hoursPerDay / 2), layers = USUAL_LAYERS, radius, players } = flags;
  if (hour >= hoursPerDay)
    throw new InputError(`--hour: this calendar's hours run from 0 to ${hoursPerDay - 1}.`);
  const picture = pictureOf(world, { time: day + hour / hoursPerDay, site, radius, players });
  if (wantsSvg(flags)) return write(flags, drawChart(picture, { units, layers }));

  const measures = measuresFor(picture, units);
  const format = formatOf(flags);
  await print(flags, {
    json: format === 'json' && pictureJson(picture),
    tables: format === 'csv' || format === 'md' ? [hexTable(picture, measures)] : [],
    text: (paint) => {
      const { lines, notes } = textMap(picture, layers, measures, COLUMNS, (tone, text) =>
        paint[TONES[tone]](text),
      );
      const places = placesTable(picture, measures);
      return [
        paint.bold(paragraph(`${picture.title}: ${picture.when}`)),
        `${lines.join('\n')}\n`,
        notes.map((note) => paragraph(note).replaceAll('\u00a0', ' ')).join(''),
        places.rows.length > 0
          ? terminalTable(places, paint)
          : (places.notes ?? []).map((note) => paragraph(note)).join(''),
      ]
        .filter(Boolean)
        .join('\n');
    },
  });
}

async function showGlobe(flags: Flags, { world, site }: Session): Promise<void> {
  const { globe } = world.geography;
  if (wantsSvg(flags)) return write(flags, globeSvg(globe));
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
    text: (paint) =>
      `${paint.bold(globeTitle(globe))}\n\n${globeLines(globe, hexes).join('\n')}\n` +
      paragraph(flags.at ? `${name}: ${sea}` : 'For one spot, add its latitude and longitude: --at 32S,115E'),
  });
}

export function define(command: Command): void {
  command
    .option('--hour <hour>', 'the time of day, such as 14 or 14:30 (noon)', hourFrom)
    .option('--layers <names>', `some of: ${MAP_LAYERS.join(', ')}`, layersFrom)
    .option('--radius <hexes>', 'only this far around home or --at', wholeFrom(0, 1000))
    .option('--players', 'only what can be seen from their hex: home, or --at')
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
