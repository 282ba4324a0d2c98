import { opposite } from '../../core/compass.ts';
import { cosDeg, sinDeg } from '../../core/portable.ts';
import { at, times } from '../../core/lists.ts';
import { isPeak } from '../../map/terrain.ts';
import { MURKS, PRECIPITATIONS } from '../../weather/weather.ts';
import type { Measures } from '../../core/measures.ts';
import { use, windId } from './glyphs.ts';
import { billowPath, contoursOf, linePath, outlinesOf, smoothPath } from './outlines.ts';
import { BAND_INK, CLOUD_STEPS, INK, RAIN_STEPS, WARMTH } from './palette.ts';
import type { Picture, ShownStorm } from './picture.ts';
import type { Plate } from './plate.ts';
import { CENTRED, HALO, line, path, placed, tag, text } from './svg.ts';

const ARROW_GAP_PX = 62;
/** A hex this large on the page has room for an arrow above its drawing, and a figure below. */
export const ROOMY_HEX_PX = ARROW_GAP_PX;
const SIGN_GAP_PX = 30;
const PUFF_PX = 15;
const ISOBAR_HPA = 4;

export const isFrozen = (precipitation: number): boolean =>
  ['snow', 'sleet', 'hail'].includes(at(PRECIPITATIONS, precipitation));

const contour = ({ view }: Picture, plate: Plate, values: Float32Array, level: number): string =>
  smoothPath(contoursOf(view, values, level), plate);

export function drawWarmth(picture: Picture, plate: Plate): string {
  const steps = WARMTH.inks.map((fill, step) => {
    const level = step === 0 ? -273 : WARMTH.fromC + step * WARMTH.stepC;
    return path(contour(picture, plate, picture.temperatureC, level), { fill });
  });
  return tag('g', { opacity: 0.88 }, ...steps);
}

export const cloudStyle = (opacity: number) => ({
  ...line(INK.cloudEdge, 0.6, { 'stroke-opacity': 0.5 }),
  fill: INK.cloud,
  'fill-opacity': opacity,
});

export const drawCloud = (picture: Picture, plate: Plate): string =>
  CLOUD_STEPS.map(({ fromPct, opacity }) =>
    path(
      billowPath(contoursOf(picture.view, picture.cloudPct, fromPct), plate, PUFF_PX),
      cloudStyle(opacity),
    ),
  ).join('');

/** A wash, and a pattern over it. */
export const fall = (d: string, ink: string, pattern: string): string =>
  path(d, { fill: ink, 'fill-opacity': 0.11 }) + path(d, { fill: `url(#${pattern})`, opacity: 0.62 });

export function drawRain({ view, precipitation, precipitationMmPerHour }: Picture, plate: Plate): string {
  const area = (frozen: boolean, least: number) => {
    const isInside = (cell: number) =>
      at(precipitationMmPerHour, cell) >= least && isFrozen(at(precipitation, cell)) === frozen;
    return smoothPath(
      outlinesOf(view, isInside, () => 0.56),
      plate,
    );
  };
  const rain = RAIN_STEPS.map(({ fromMmPerHour }, step) =>
    fall(area(false, fromMmPerHour), INK.rain, `rain-${step}`),
  );
  return rain.join('') + fall(area(true, RAIN_STEPS[0].fromMmPerHour), INK.snow, 'snow');
}

export function drawSigns({ thunder, murk }: Picture, plate: Plate): string {
  const signs = plate.spaced(SIGN_GAP_PX).map((cell) => {
    const sign = thunder[cell] ? 'thunder' : at(MURKS, at(murk, cell));
    const [x, y] = plate.centreOf(cell);
    return sign !== 'none' && plate.isFree(x, y, 18, 30) && plate.claim(x, y, 7, 8)
      ? use(sign, placed(x, y))
      : '';
  });
  return signs.join('');
}

export function drawIsobars(picture: Picture, plate: Plate): string {
  const known = picture.pressureHpa.filter(Number.isFinite).sort();
  if (known.length === 0) return '';
  const first = Math.ceil(at(known, 0) / ISOBAR_HPA);
  const levels = times(
    Math.floor(at(known, known.length - 1) / ISOBAR_HPA) - first + 1,
    (step) => (first + step) * ISOBAR_HPA,
  );
  return levels
    .map((level) => {
      const outlines = contoursOf(picture.view, picture.pressureHpa, level);
      const labels = outlines.map((outline) => {
        const spot = outline.map((point) => plate.at(point)).find(([x, y]) => plate.isFree(x, y, 60, 40));
        return spot && plate.claim(...spot, 16, 7)
          ? text(spot[0], spot[1] + 4, String(level), { ...CENTRED, ...HALO, 'font-size': 12 })
          : '';
      });
      return path(smoothPath(outlines, plate), line(INK.line, 0.9, { opacity: 0.65 })) + labels.join('');
    })
    .join('');
}

/** The cells that get an arrow. Peaks keep their drawings. */
export const windCells = ({ standing, terrains }: Picture, plate: Plate): number[] =>
  standing === undefined ? plate.spaced(ARROW_GAP_PX).filter((cell) => !isPeak(terrains[cell])) : [standing];

export function drawWind(picture: Picture, plate: Plate): string {
  const { windKmh, windFromDeg, standing } = picture;
  const scale = Math.min(1.7, Math.max(1.15, plate.hexPx / 70));
  const arrows = windCells(picture, plate).map((cell) => {
    const [x, middle] = plate.centreOf(cell);
    const y = plate.hexPx > ROOMY_HEX_PX ? middle - plate.hexPx / 4 : middle;
    if (standing === undefined && !plate.isFree(x, y, 9, 9)) return '';
    return use(windId(at(windKmh, cell)), placed(x, y, scale, opposite(at(windFromDeg, cell))));
  });
  return tag('g', { opacity: 0.85 }, ...arrows);
}

/** Figures scattered between the arrows, like a chart's soundings. */
export function drawFigures(
  picture: Picture,
  plate: Plate,
  fill: string,
  figureOf: (cell: number) => string | undefined,
): string {
  const { standing } = picture;
  const roomy = plate.hexPx > ROOMY_HEX_PX;
  const cells =
    standing === undefined
      ? plate.spaced(ARROW_GAP_PX, 0.5).filter((_, index) => roomy || index % 2 === 0)
      : [standing];
  const figures = cells.map((cell) => {
    const [x, middle] = plate.centreOf(cell);
    const y = roomy ? middle + plate.hexPx / 4 : middle;
    const figure = standing !== undefined || plate.isFree(x, y, 12, 7) ? figureOf(cell) : undefined;
    if (figure === undefined) return '';
    plate.take(x, y, 9, 5);
    return text(x, y + 4, figure);
  });
  return tag('g', { ...CENTRED, fill, 'font-size': 13, 'font-style': 'italic' }, ...figures);
}

export function wavesFigure(heightM: number, { waves }: Measures): string | undefined {
  return Number.isNaN(heightM) ? undefined : waves.value(heightM).toFixed(waves.unit === 'm' ? 1 : 0);
}

export const bandStyle = (band: keyof typeof BAND_INK) => ({
  ...line(INK.storm, 0.9),
  fill: BAND_INK[band].fill,
  'fill-opacity': BAND_INK[band].opacity,
});

export function drawBands(storm: ShownStorm, plate: Plate): string {
  const radii = [
    ['light', storm.lightKm],
    ['moderate', storm.moderateKm],
    ['heavy', storm.heavyKm],
    ['eye', storm.eyeKm],
  ] as const;
  const rings = radii.map(([band, km], index) => {
    if (km <= (radii[index + 1]?.[1] ?? 0)) return '';
    const [cx, cy] = plate.at(storm);
    if (storm.shape === 'round') return tag('circle', { cx, cy, r: km * plate.pxPerKm, ...bandStyle(band) });
    const corners = times(6, (corner) => {
      const degrees = 60 * corner + (storm.shape === 'pointy' ? 30 : 0);
      return { xKm: storm.xKm + km * sinDeg(degrees), yKm: storm.yKm + km * cosDeg(degrees) };
    });
    return path(`${linePath(corners, plate)}Z`, bandStyle(band));
  });
  return rings.join('');
}
