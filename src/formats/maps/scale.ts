/** How big an Azgaar map is, and the hexes to lay over it. */
import { InputError } from '../../core/errors.ts';
import { round } from '../../core/maths.ts';
import { KM_PER_MILE, KM_PER_NMI } from '../../core/units.ts';
import { LINE_PITCH } from '../../map/grid.ts';
import type { HexSize, ImportOptions } from '../imported.ts';
import { chosenSize, gridOf } from './hexes.ts';
import { cheapest, type Survey } from './survey.ts';

const EARTH_KM_PER_DEG = 111.2;
/** A scale that makes a cell smaller than any hex was never meant. */
const LEAST_CELL_KM = 1;
/** Unless the GM chooses, a hex is about a cell, or larger if that would make more than this many. */
const USUAL_HEXES = 12_000;
const ROUND_SIZES = [
  1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 24, 30, 40, 50, 60, 80, 100, 120, 150, 200, 300, 500, 1000,
];

function usualSize({ widthPx, heightPx, spacingPx, metric }: Survey, kmPerPx: number): HexSize {
  const km = kmPerPx * Math.max(spacingPx, Math.sqrt((widthPx * heightPx) / LINE_PITCH / USUAL_HEXES));
  const size = cheapest(ROUND_SIZES, (each) => Math.abs(each - (metric ? km : km / KM_PER_MILE)));
  return metric ? { hexKm: size } : { hexMiles: size };
}

export function scaleOf(survey: Survey, options: ImportOptions) {
  const { widthPx, heightPx, spacingPx, northDeg, southDeg, metric } = survey;
  const byLatitude = ((northDeg - southDeg) * EARTH_KM_PER_DEG) / heightPx;
  const { sizeFrom = survey.kmPerPx * spacingPx < LEAST_CELL_KM ? 'latitude' : 'scale' } = options;
  const kmPerPx = sizeFrom === 'scale' ? survey.kmPerPx : byLatitude;
  if (!(kmPerPx > 0))
    throw new InputError(`this map's ${sizeFrom} gives it no size. Set it in the generator.`);

  const size = chosenSize(options) ?? usualSize(survey, kmPerPx);
  const hexKm = size.hexKm ?? (size.hexMiles ?? 0) * KM_PER_MILE + (size.hexNmi ?? 0) * KM_PER_NMI;
  const columns = Math.max(1, round((widthPx * kmPerPx) / hexKm / LINE_PITCH));
  const rows = Math.max(1, round((heightPx * kmPerPx) / hexKm));
  const grid = gridOf({ columns, rows, hexKm, firstColumn: 1, firstRow: 1 }, 'Choose larger hexes.');

  const tall = (km: number) =>
    `${round((km * heightPx) / (metric ? 1 : KM_PER_MILE))} ${metric ? 'km' : 'miles'}`;
  const byScale = survey.kmPerPx > 0 ? `makes it ${tall(survey.kmPerPx)}` : "is in its author's own unit";
  const agree = Math.abs(byLatitude / survey.kmPerPx - 1) < 0.1;
  const note = agree
    ? "Distances follow the map's scale, which agrees with its latitudes."
    : `From north to south, the map's latitudes make it ${tall(byLatitude)} on an Earth-sized world, and its scale ${byScale}. ` +
      (sizeFrom === 'scale'
        ? 'Distances follow the scale, and seasons the latitudes.'
        : 'Distances follow the latitudes.');
  return { grid, size, kmPerPx, note };
}
