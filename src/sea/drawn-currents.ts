/** Currents that the GM draws. A main current has a side current along each edge, and a reverse beyond that. */
import { kmBetween, type Point } from '../core/plane.ts';
import { bearingOf } from '../core/portable.ts';
import { InputError, within } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { clamp, lerp } from '../core/maths.ts';
import { KM_PER_NMI } from '../core/units.ts';
import type { Geography } from '../map/geography.ts';
import { currentOf, type Current } from './currents.ts';
import type { CurrentSpec } from './spec.ts';

const USUAL_KNOTS = 2;
const UNMAPPED_WIDTH_KM = 100;

interface Stretch {
  readonly from: Point;
  readonly to: Point;
  readonly widthKm: number;
  /** Within it, then in each strip beside it. */
  readonly strips: readonly Current[];
}

function stretchesOf(spec: CurrentSpec, geography: Geography): Stretch[] {
  const { through, towardsDeg, knots = USUAL_KNOTS, kind = 'main' } = spec;
  const { widthKm = geography.map?.hexKm ?? UNMAPPED_WIDTH_KM } = spec;
  const points = through.map((name, index) => within(['through', index], () => geography.site(name)));
  if (points.length < (towardsDeg === undefined && kind !== 'still' ? 2 : 1))
    throw new InputError('a current needs a direction. Give two places or more, or one and towardsDeg.', [
      'through',
    ]);
  return points.slice(0, Math.max(points.length - 1, 1)).map((from, index) => {
    const to = points[index + 1] ?? from;
    const [kmh, deg] = [knots * KM_PER_NMI, towardsDeg ?? bearingOf(to.xKm - from.xKm, to.yKm - from.yKm)];
    const edges = kind === 'main' ? [currentOf('side', kmh, deg), currentOf('reverse', kmh, deg + 180)] : [];
    return { from, to, widthKm, strips: [currentOf(kind, kmh, deg), ...edges] };
  });
}

function kmFrom({ from, to }: Stretch, point: Point): number {
  const [east, north] = [to.xKm - from.xKm, to.yKm - from.yKm];
  const along = east * (point.xKm - from.xKm) + north * (point.yKm - from.yKm);
  const share = clamp(along / (east * east + north * north || 1), 0, 1);
  return kmBetween({ xKm: lerp(from.xKm, to.xKm, share), yKm: lerp(from.yKm, to.yKm, share) }, point);
}

/** Where two cross, a point is in the one that it is nearer the middle of, or else the later. */
export function drawnCurrents(specs: readonly CurrentSpec[], geography: Geography) {
  const stretches = specs.flatMap((spec, index) =>
    within(['currents', index], () => stretchesOf(spec, geography)),
  );
  return (point: Point): Current | undefined => {
    let found: Current | undefined;
    let leastWidths = Infinity;
    for (const stretch of stretches) {
      const widths = kmFrom(stretch, point) / stretch.widthKm;
      const strip = Math.max(Math.ceil(widths - 0.501), 0);
      if (strip < stretch.strips.length && widths <= leastWidths + 1e-9)
        [found, leastWidths] = [at(stretch.strips, strip), widths];
    }
    return found;
  };
}
