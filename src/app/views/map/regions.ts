/** The climates that the GM has painted: their names, their colours and their outlines. */
import { regionsOf } from '../../../campaign/map-paint.ts';
import { at, memoWeakly } from '../../../core/lists.ts';
import type { HexMap } from '../../../map/hex-map.ts';
import type { MapSpec } from '../../../map/spec.ts';
import { outlinesOf, smoothPath } from '../../../report/map/outlines.ts';
import { INK } from '../../../report/map/palette.ts';
import type { Plate } from '../../../report/map/plate.ts';
import { CENTRED, HALO, line, path, text } from '../../../report/map/svg.ts';

/** Okabe and Ito's colours, which every kind of colour vision can tell apart. */
const INKS = ['#cc79a7', '#e69f00', '#0072b2', '#009e73', '#d55e00', '#f0e442', '#56b4e9'];
const NAME_GAP_PX = 40;

export const inkedRegions = (spec: MapSpec) =>
  regionsOf(spec).map((region, index) => ({ ...region, ink: at(INKS, index % INKS.length) }));

const lettersOf = memoWeakly(({ regions = '' }: MapSpec) => Array.from(regions.replace(/\s/g, '')));

export function drawRegions(spec: MapSpec, map: HexMap, plate: Plate): { tints: string; names: string } {
  const { view } = plate;
  const letterOf = (cell: number) => lettersOf(spec)[map.nearestHex(view.xKmOf(cell), view.yKmOf(cell))];
  const regions = inkedRegions(spec);
  const tints = regions.map(({ letter, ink }) => {
    const outlines = outlinesOf(
      view,
      (cell) => letterOf(cell) === letter,
      () => 0.55,
    );
    return path(smoothPath(outlines, plate), { ...line(INK.line, 1), fill: ink, 'fill-opacity': 0.5 });
  });
  const names = plate.spaced(NAME_GAP_PX).map((cell) => {
    const name = regions.find(({ letter }) => letter === letterOf(cell))?.name;
    const [x, y] = plate.centreOf(cell);
    if (!name || !plate.isFree(x, y, 4 * name.length, 8)) return '';
    plate.take(x, y, 4 * name.length + 2 * NAME_GAP_PX, 2 * NAME_GAP_PX);
    return text(x, y + 4, name, { ...CENTRED, ...HALO, 'font-style': 'italic' });
  });
  return { tints: tints.join(''), names: names.join('') };
}
