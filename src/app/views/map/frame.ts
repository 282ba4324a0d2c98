/** One moment of the map as one camera sees it, drawn in the worker. */
import { transfer } from 'comlink';
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { InputError } from '../../../core/errors.ts';
import { at, memo, memoWeakly } from '../../../core/lists.ts';
import type { Point } from '../../../core/plane.ts';
import { measuresFor } from '../../../report/map/chart.ts';
import { keyGroups, type Entry } from '../../../report/map/draw-key.ts';
import { drawPlaces, drawStorm, drawTrack } from '../../../report/map/draw-names.ts';
import { drawBands, drawCloud, drawFigures, drawIsobars } from '../../../report/map/draw-weather.ts';
import { drawRain, drawSigns, drawWarmth, drawWind, wavesFigure } from '../../../report/map/draw-weather.ts';
import { linePath } from '../../../report/map/outlines.ts';
import { INK } from '../../../report/map/palette.ts';
import { pictureOf, type MapLayer, type Picture, type Track } from '../../../report/map/picture.ts';
import type { Plate } from '../../../report/map/plate.ts';
import { createSampler, mapOf, type Sampler } from '../../../report/map/sample.ts';
import { line, path } from '../../../report/map/svg.ts';
import { travellersTracks } from '../../../report/map/travellers.ts';
import type { Measures } from '../../../core/measures.ts';
import type { World } from '../../../world/world.ts';
import type { Camera } from './camera.ts';
import { currentsKey, drawCurrents, drawRoughWater, roughWaterKey } from './draw-water.ts';
import { paint } from './raster.ts';
import { drawRegions } from './regions.ts';
import { gridInSight, ScreenPlate } from './screen-plate.ts';
import { drawStage, penOver, type Staging } from './stage.ts';

export type Layer = MapLayer | 'currents' | 'climates';

export interface Scene {
  readonly time: number;
  readonly layers: readonly Layer[];
  /** In place of the campaign's own ships and parties. */
  readonly tracks?: readonly Track[];
  /** A way that is still to be gone. */
  readonly route?: readonly Point[];
  readonly backing?: Staging['backing'];
}

const LEAST_WEATHER_PX = 7;
const LEAST_WAVES_PX = 20;
/** How much of the land shows through cloud. */
const LAND_AGAIN = 0.42;

/** The last camera's hexes and land, which serve for every hour until it moves. */
let kept:
  | { world: World; key: string; id: number; sampler: Sampler; stage?: ReturnType<typeof drawStage> }
  | undefined;

function keptFor(world: World, staging: Staging) {
  const key = JSON.stringify(staging);
  if (kept?.world !== world || kept.key !== key) {
    const view = gridInSight(mapOf(world), staging.camera, LEAST_WEATHER_PX);
    kept = { world, key, id: (kept?.id ?? 0) + 1, sampler: createSampler(world, view) };
  }
  return kept;
}

const tracksByDay = memoWeakly(({ campaign, world }: OpenCampaign) =>
  memo((day: number) => {
    try {
      return travellersTracks(campaign, world, day);
    } catch (error) {
      // A file can put a ship where none can be. Journeys says so, and the map is still drawn.
      if (error instanceof InputError) return [];
      throw error;
    }
  }, 100),
);

export const tracksAt = (open: OpenCampaign, time: number): Track[] =>
  tracksByDay(open)(Math.min(Math.floor(time), open.world.today));

export const printable = (layers: readonly Layer[]): MapLayer[] => [
  'terrain',
  ...layers.filter((layer) => layer !== 'currents' && layer !== 'climates'),
];

function keyOf(picture: Picture, layers: readonly Layer[], measures: Measures): [string, Entry[]][] {
  const groups = keyGroups(picture, new Set(printable(layers)), measures);
  if (layers.includes('sea')) groups.splice(2, 0, ['Waves', roughWaterKey(measures)]);
  if (layers.includes('currents')) groups.splice(2, 0, ['Currents', currentsKey(measures)]);
  return groups.filter(([, entries]) => entries.length > 0);
}

function drawReadings(picture: Picture, plate: Plate, layers: readonly Layer[], measures: Measures): string {
  const warmth = (cell: number) => `${measures.temperature.value(at(picture.temperatureC, cell))}°`;
  if (layers.includes('temperature')) return drawFigures(picture, plate, INK.line, warmth);
  if (!layers.includes('sea')) return '';
  return drawFigures(picture, plate, INK.sounding, (cell) => wavesFigure(picture.wavesM(cell), measures));
}

/** The ground is left out if the page holds it already, as `heldStage`. */
export async function frame(
  open: OpenCampaign,
  { time, layers, tracks, route = [], backing }: Scene,
  camera: Camera,
  density: number,
  heldStage: number | undefined,
) {
  const { campaign, world } = open;
  const map = mapOf(world);
  const shown = (layer: Layer) => layers.includes(layer);
  const staging = { camera, density, backing, arrowed: shown('wind') };
  const sight = keptFor(world, staging);
  const picture = pictureOf(world, { time, sampler: sight.sampler });
  const { ground, land, relief } = (sight.stage ??= drawStage(map, picture, staging));
  const plate = new ScreenPlate(picture.view, camera);
  const measures = measuresFor({ view: map }, campaign.units);
  const layer = (name: Layer, draw: (picture: Picture, plate: Plate) => string) =>
    shown(name) ? draw(picture, plate) : '';
  const storms = shown('storms') ? picture.storms : [];

  // Lettering is laid out first, in order of importance, and the page draws it last.
  const places = drawPlaces(picture, plate);
  const ways = [
    path(linePath(route, plate), line(INK.track, 1.8, { 'stroke-dasharray': '6 6' })),
    ...storms.map((storm) => drawStorm(storm, plate)),
    ...(tracks ?? tracksAt(open, time)).map((track) => drawTrack(track, plate)),
  ];
  const regions = shown('climates') && campaign.map ? drawRegions(campaign.map, map, plate) : undefined;
  const signs = layer('rain', drawSigns);
  const currents = layer('currents', () => drawCurrents(world, plate, time, shown('wind')));

  const sky = penOver(map, staging);
  function lay(canvas: OffscreenCanvas, opacity: number, blend: GlobalCompositeOperation = 'source-over') {
    sky.save();
    sky.resetTransform();
    [sky.globalAlpha, sky.globalCompositeOperation] = [opacity, blend];
    sky.drawImage(canvas, 0, 0);
    sky.restore();
  }
  if (shown('sea') && !shown('temperature')) {
    paint(
      sky,
      drawRoughWater(world, new ScreenPlate(gridInSight(map, camera, LEAST_WAVES_PX), camera), time),
    );
    lay(land, 1, 'destination-out');
  }
  paint(sky, layer('temperature', drawWarmth), layer('cloud', drawCloud));
  if (shown('cloud') && !shown('temperature') && !backing) lay(land, LAND_AGAIN);
  paint(sky, regions?.tints ?? '', layer('rain', drawRain), ...storms.map((each) => drawBands(each, plate)));
  lay(relief, 1);
  const readings = drawReadings(picture, plate, layers, measures);
  paint(sky, layer('pressure', drawIsobars), currents, layer('wind', drawWind), readings, signs);

  const drawn = {
    camera,
    time,
    stage: sight.id,
    ground: sight.id === heldStage ? undefined : await createImageBitmap(ground),
    sky: sky.canvas.transferToImageBitmap(),
    /** SVG, in which the GM's words are escaped. */
    lettering: { ways: ways.join(''), names: (regions?.names ?? '') + places },
    when: picture.when,
    key: keyOf(picture, layers, measures),
  };
  return transfer(drawn, drawn.ground ? [drawn.ground, drawn.sky] : [drawn.sky]);
}

export type Frame = Awaited<ReturnType<typeof frame>>;
