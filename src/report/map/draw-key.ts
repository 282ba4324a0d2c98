/** Under the map: the compass, the key and the scale. */
import { times } from '../../core/lists.ts';
import { lerp, sum } from '../../core/maths.ts';
import { capital } from '../../core/text.ts';
import { TERRAIN_KINDS } from '../../map/terrain.ts';
import { MURKS, STORM_BANDS } from '../../weather/weather.ts';
import type { Measures } from '../../core/measures.ts';
import { roundUp } from '../round-up.ts';
import { AHEAD } from './draw-names.ts';
import { bandStyle, cloudStyle, fall, isFrozen } from './draw-weather.ts';
import { compassRose, use } from './glyphs.ts';
import { CLOUD_STEPS, INK, RAIN_STEPS, TERRAIN_INK, WARMTH } from './palette.ts';
import type { MapLayer, Picture } from './picture.ts';
import type { Plate } from './plate.ts';
import { CENTRED, line, path, placed, tag, text } from './svg.ts';

export const KEY_HEIGHT = 232;
const ROW = 23;
const MOST_ROWS = 6;
const SWATCH = 'M-16-8h32v16h-32Z';

export type Entry = readonly [drawing: string, name: string];

const edged = (...under: string[]) => under.join('') + path(SWATCH, line(INK.faint, 0.6));
const onSea = (...over: string[]) => edged(path(SWATCH, { fill: INK.sea }), ...over);

const BAND_NAMES = {
  light: 'Light band, force 5–7',
  moderate: 'Moderate, force 8–9',
  heavy: 'Heavy, force 10–12',
  eye: 'The eye',
};
const WINDS = [
  [2, 'light breeze'],
  [4, 'moderate'],
  [6, 'strong'],
  [8, 'gale'],
  [12, 'hurricane'],
] as const;

export function keyGroups(
  picture: Picture,
  layers: ReadonlySet<MapLayer>,
  measures: Measures,
): [string, Entry[]][] {
  const when = (shown: boolean, ...entries: Entry[]) => (shown ? entries : []);
  const sign = (name: 'fog' | 'dust') =>
    when(picture.murk.includes(MURKS.indexOf(name)), [use(name), capital(name)]);
  const clouds = CLOUD_STEPS.map(({ name }, step): Entry => [
    onSea(...CLOUD_STEPS.slice(0, step + 1).map(({ opacity }) => path(SWATCH, cloudStyle(opacity)))),
    name,
  ]);
  const rains = RAIN_STEPS.map(({ name }, step): Entry => [
    edged(...times(step + 1, (each) => fall(SWATCH, INK.rain, `rain-${each}`))),
    name,
  ]);
  const bands = STORM_BANDS.slice(0, 3).map((band, step): Entry => [
    onSea(...STORM_BANDS.slice(0, step + 1).map((each) => path(SWATCH, bandStyle(each)))),
    BAND_NAMES[band],
  ]);
  const kinds = new Map(
    picture.terrains.flatMap((terrain) =>
      terrain && terrain.kind !== 'sea' ? [[terrain.kind, terrain.name]] : [],
    ),
  );
  const figure = (said: string, fill: string) =>
    text(0, 4, said, { ...CENTRED, fill, 'font-style': 'italic', 'font-size': 13 });
  const warmths = WARMTH.inks.flatMap((fill, step): Entry[] => {
    const fromC = WARMTH.fromC + step * WARMTH.stepC;
    const shown = picture.temperatureC.some((each) => each >= fromC && each < fromC + WARMTH.stepC);
    return when(shown, [edged(path(SWATCH, { fill })), `From ${measures.temperature.text(fromC)}`]);
  });
  return [
    [
      'Sky',
      [
        ...when(layers.has('cloud'), ...clouds),
        ...when(layers.has('rain'), ...rains, ...sign('fog'), ...sign('dust')),
        ...when(layers.has('rain') && picture.precipitation.some(isFrozen), [
          edged(fall(SWATCH, INK.snow, 'snow')),
          'Snow or hail',
        ]),
        ...when(layers.has('rain') && picture.thunder.includes(1), [use('thunder'), 'Thunder']),
        ...when(layers.has('pressure'), [path('M-16 3Q0-8 16 3', line(INK.line, 0.9)), 'Isobar, hPa']),
      ],
    ],
    [
      'Wind and sea',
      [
        ...when(
          layers.has('wind'),
          ...WINDS.map(([force, name]): Entry => [
            use(`force-${force}`, 'rotate(90)'),
            `Force ${force}, ${name}`,
          ]),
        ),
        ...when(layers.has('sea') && picture.terrains.some((terrain) => terrain?.water), [
          figure(measures.waves.unit === 'm' ? '1.5' : '5', INK.sounding),
          `Waves, in ${measures.waves.unit === 'm' ? 'metres' : 'feet'}`,
        ]),
      ],
    ],
    [
      'Storms',
      when(
        layers.has('storms') && picture.storms.length > 0,
        ...bands,
        [path('M-16 0H16', line(INK.storm, 2)), 'Track so far'],
        [path('M-16 0H16', line(INK.storm, 2.2, AHEAD)), 'Days to come'],
      ),
    ],
    ['Temperature', when(layers.has('temperature'), ...warmths)],
    [
      'Land',
      when(
        layers.has('terrain') && !layers.has('temperature'),
        ...[...kinds]
          .sort(([a], [b]) => TERRAIN_KINDS.indexOf(a) - TERRAIN_KINDS.indexOf(b))
          .map(([kind, name]): Entry => [
            edged(path(SWATCH, { fill: TERRAIN_INK[kind] }), kind === 'lake' ? '' : use(kind, 'scale(.58)')),
            capital(name).slice(0, 12),
          ]),
      ),
    ],
  ];
}

function drawScale(plate: Plate, { distance }: Measures): string {
  const perKm = distance.value(1, 6);
  const length = roundUp((70 / plate.pxPerKm) * perKm);
  const half = ((length / perKm) * plate.pxPerKm) / 2;
  return [
    ...times(4, (part) =>
      tag('rect', {
        x: lerp(-half, half, part / 4),
        width: half / 2,
        height: 5,
        ...line(INK.line, 0.7),
        fill: part % 2 ? INK.paper : INK.line,
      }),
    ),
    text(-half, -5, '0'),
    text(half, -5, `${length} ${distance.unit}`),
    text(0, 22, `A hex is ${distance.text(plate.view.hexKm)}`, { 'font-style': 'italic' }),
  ].join('');
}

export function drawKey(
  picture: Picture,
  plate: Plate,
  layers: ReadonlySet<MapLayer>,
  measures: Measures,
): string {
  const top = plate.top + plate.height + 56;
  const columns = keyGroups(picture, layers, measures).flatMap(([heading, entries]) =>
    times(Math.ceil(entries.length / MOST_ROWS), (index) => {
      const rows = Math.ceil(entries.length / Math.ceil(entries.length / MOST_ROWS));
      const shown = entries.slice(rows * index, rows * (index + 1));
      return {
        heading: index ? '' : heading,
        shown,
        width: 58 + 6.3 * Math.max(...shown.map(([, name]) => name.length)),
      };
    }),
  );
  const needed = sum(columns.map(({ width }) => width));
  const room = plate.sheetWidth - 300;
  const gap = Math.min(46, Math.max(0, (room - needed) / columns.length));
  let x = Math.max(0, (room - needed - gap * (columns.length - 1)) / 2);
  const drawn = columns.map(({ heading, shown, width }) => {
    const rows = shown.map(([drawing, name], row) =>
      tag('g', { transform: placed(16, 20 + row * ROW) }, drawing, text(24, 4.5, name)),
    );
    const title = text(0, 0, heading.toUpperCase(), {
      'font-size': 12,
      'letter-spacing': 2,
      'font-weight': 'bold',
    });
    const column = tag('g', { transform: placed(x, 0) }, title, ...rows);
    x += width + gap;
    return column;
  });
  return [
    tag('g', { transform: placed(150, top + 46, 0.88) }, compassRose()),
    tag('g', { transform: placed(150, top + 118), ...CENTRED, 'font-size': 12 }, drawScale(plate, measures)),
    tag('g', { transform: placed(270, top, Math.min(1, room / needed)) }, ...drawn),
  ].join('');
}
