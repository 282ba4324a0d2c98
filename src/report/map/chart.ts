/** The map as a sheet from a mariner's almanac. */
import { at, times } from '../../core/lists.ts';
import { KM_PER_NMI, type Units } from '../../core/units.ts';
import type { HexGrid } from '../../map/grid.ts';
import type { World } from '../../world/world.ts';
import { measuresIn, type Measures } from '../../core/measures.ts';
import { cornersOf, drawLand, drawRelief, hexPath, LAND_AGAIN } from './draw-land.ts';
import { drawBorder } from './draw-border.ts';
import { drawKey, KEY_HEIGHT } from './draw-key.ts';
import { drawPlaces, drawStanding, drawStorm, drawTrack } from './draw-names.ts';
import { drawBands, drawCloud, drawFigures, drawIsobars, drawRain, drawSigns } from './draw-weather.ts';
import { drawWarmth, drawWind, ROOMY_HEX_PX, wavesFigure, windCells } from './draw-weather.ts';
import { GLYPH_DEFS, PATTERNS } from './glyphs.ts';
import { INK } from './palette.ts';
import { pictureOf, USUAL_LAYERS, type MapLayer, type Picture, type PictureOptions } from './picture.ts';
import { Plate } from './plate.ts';
import { sheet, tag } from './svg.ts';

export interface ChartStyle {
  readonly units?: Units;
  readonly layers?: readonly MapLayer[];
}

/** A map drawn in whole nautical miles is a sea chart. */
export function measuresFor({ view }: Pick<Picture, 'view'>, units: Units = 'metric'): Measures {
  const nmi = view.hexKm / KM_PER_NMI;
  return measuresIn(units, Math.abs(nmi - Math.round(nmi)) < 1e-9);
}

/** The part of the frame that is drawn on: all of it, or the hexes that the players can see. */
function inSight({ terrains, standing }: Picture, plate: Plate): string {
  if (standing === undefined) return tag('rect', plate.frame);
  const corners = cornersOf(plate);
  const seen = times(terrains.length, (cell) => (terrains[cell] ? `${hexPath(plate, cell, corners)}Z` : ''));
  return tag('path', { d: seen.join('') });
}

function drawChart(picture: Picture, { units, layers: wanted = USUAL_LAYERS }: ChartStyle = {}): string {
  const plate = new Plate(picture.view);
  const measures = measuresFor(picture, units);
  const layers = new Set(wanted);
  const layer = (name: MapLayer, draw: (picture: Picture, plate: Plate) => string) =>
    layers.has(name) ? draw(picture, plate) : '';
  const storms = layers.has('storms') ? picture.storms : [];
  const { standing, temperatureC } = picture;

  // Lettering is laid out first, in order of importance, and drawn last.
  const places = drawPlaces(picture, plate);
  const tracks = [
    ...storms.map((each) => drawStorm(each, plate)),
    ...picture.tracks.map((each) => drawTrack(each, plate)),
  ];
  const signs = layer('rain', drawSigns);
  const figures = layers.has('temperature')
    ? drawFigures(
        picture,
        plate,
        INK.line,
        (cell) => `${measures.temperature.value(at(temperatureC, cell))}°`,
      )
    : layer('sea', () =>
        drawFigures(picture, plate, INK.sounding, (cell) => wavesFigure(picture.wavesM(cell), measures)),
      );

  const arrowed = new Set(layers.has('wind') && plate.hexPx <= ROOMY_HEX_PX ? windCells(picture, plate) : []);
  const body = [
    drawLand(picture, plate, layers.has('terrain')),
    layer('temperature', drawWarmth),
    layer('cloud', drawCloud),
    layers.has('temperature') ? '' : LAND_AGAIN,
    layer('rain', drawRain),
    ...storms.map((each) => drawBands(each, plate)),
    drawRelief(picture, plate, (cell) => !layers.has('terrain') || arrowed.has(cell)),
    layer('pressure', drawIsobars),
    layer('wind', drawWind),
    figures,
    signs,
  ];
  return sheet(
    plate.sheetWidth,
    plate.top + plate.height + KEY_HEIGHT,
    picture.title,
    standing === undefined
      ? picture.when
      : `As seen from hex ${picture.view.label(standing)}: ${picture.when}`,
    tag(
      'defs',
      {},
      GLYPH_DEFS,
      PATTERNS,
      tag('clipPath', { id: 'frame' }, tag('rect', plate.frame)),
      tag('clipPath', { id: 'sight' }, inSight(picture, plate)),
    ),
    tag(
      'g',
      { 'clip-path': 'url(#frame)' },
      tag('rect', { ...plate.frame, fill: '#e6dbc0' }),
      tag('g', { 'clip-path': 'url(#sight)' }, ...body),
      standing === undefined ? '' : drawStanding(standing, plate),
      ...tracks,
      places,
    ),
    drawBorder(picture, plate),
    drawKey(picture, plate, layers, measures),
  );
}

/** Weather finer than this would not show on the sheet. */
const MOST_SAMPLES_ACROSS = 180;

const strideFor = ({ columns, rows }: HexGrid) => Math.ceil(Math.max(columns, rows) / MOST_SAMPLES_ACROSS);

/** The weather over a world's map, as a whole SVG document. */
export const chartSvg = (world: World, options: PictureOptions & ChartStyle): string =>
  drawChart(pictureOf(world, { strideFor, ...options }), options);
