/** Lays the post's moves out in kilometres. */
import type { Point } from '../core/plane.ts';
import { cosDeg, sinDeg } from '../core/portable.ts';
import { KeyedDice } from '../core/dice.ts';
import { times } from '../core/lists.ts';
import { round } from '../core/maths.ts';
import { LINE_PITCH } from '../map/grid.ts';
import type { Basin } from './basin.ts';
import {
  HEX_KM,
  hexSide,
  HOURS_A_HEX,
  Mover,
  rollLifeDays,
  rollSize,
  rollSpeed,
  SIZES,
} from './hex-rules.ts';
import { isSpentAt, type Plan } from './plan.ts';
import type { StormSize } from './spec.ts';
import { LEAST_KMH, type Fix } from './storm.ts';

/** The seed's storms appear this far upstream of their point, or further if that is on land. */
const UPSTREAM_HEXES = { least: 4, most: 16 };

/** House rule: the storms of cool seas are the least that the post's can be, and are soon past. */
const WINTER_GALE = { size: 'small', speed: 'fast', windKmh: LEAST_KMH.whole, days: 3 } as const;

/** One hex's move on each heading that a side can have: every 30°. */
const EAST_KM = times(12, (side) => HEX_KM * sinDeg(30 * side));
const NORTH_KM = times(12, (side) => HEX_KM * cosDeg(30 * side));

function stepped({ xKm, yKm }: Point, headingDeg: number, hexes: number): Point {
  const side = headingDeg / 30;
  return { xKm: xKm + hexes * (EAST_KM[side] ?? 0), yKm: yKm + hexes * (NORTH_KM[side] ?? 0) };
}

/** A nearby centre of the hexes that the post's storms move on. A map of their size has the same ones. */
function onHexCentre({ centre, tops }: Basin, { xKm, yKm }: Point): Point {
  const [east, north] = [(xKm - centre.xKm) / HEX_KM, (yKm - centre.yKm) / HEX_KM];
  const line = round((tops === 'pointy' ? north : east) / LINE_PITCH);
  const along = round((tops === 'pointy' ? east : north) - line / 2);
  return tops === 'pointy'
    ? stepped(stepped(centre, 30, line), 90, along)
    : stepped(stepped(centre, 60, line), 0, along);
}

function birthplace(plan: Plan, headingDeg: number): Point {
  const point = onHexCentre(plan.basin, plan);
  for (let hexes = UPSTREAM_HEXES.least; hexes <= UPSTREAM_HEXES.most; hexes++) {
    const upstream = stepped(point, headingDeg, -hexes);
    if (plan.basin.isWaterAt(upstream)) return upstream;
  }
  return point;
}

/** It ends with its life or its range, or when it has come within reach of the map and left again. */
export function hexTrack(plan: Plan, changing: boolean): Fix[] {
  const dice = new KeyedDice(plan.key);
  const traits = plan.wintry ? WINTER_GALE : plan;
  const { size = rollSize(dice), speed = rollSpeed(dice), days = rollLifeDays(dice), windKmh } = traits;
  const { eyeHexes = 1 } = plan;
  const headingDeg = hexSide(plan.basin.tops, plan.headingDeg);
  const first = SIZES[size];
  const eyeKm = round((eyeHexes - 0.5) * HEX_KM);
  const fixAt = ({ xKm, yKm }: Point, hours: number, sizeNow: StormSize): Fix => {
    const row = sizeNow === size ? first : SIZES[sizeNow];
    return {
      hour: plan.hour + hours,
      xKm: round(xKm),
      yKm: round(yKm),
      windKmh: round(windKmh ?? row.windKmh),
      eyeKm,
      bandKm: round(row.bandHexes * HEX_KM),
    };
  };

  let point = plan.origin === 'seed' ? birthplace(plan, headingDeg) : plan;
  // One that is ordered over a place comes straight at it, from just out of reach.
  const approach = plan.origin === 'over' ? eyeHexes + 3 * first.bandHexes + 1 : 0;
  const fixes = times(approach + 1, (index) =>
    fixAt(stepped(point, headingDeg, index - approach), (index - approach) * HOURS_A_HEX[speed], size),
  );

  const lifeHours = Math.ceil(days * 24);
  let arrived = plan.basin.reaches(point);
  const mover = new Mover(dice, { size, speed, headingDeg }, changing);
  for (let gone = false; !gone && mover.hour < lifeHours;) {
    mover.move();
    point = stepped(point, mover.headingDeg, 1);
    fixes.push(fixAt(point, Math.min(mover.hour, lifeHours), mover.size));
    const near = plan.basin.reaches(point);
    gone = (arrived && !near) || isSpentAt(plan, 'hex', point);
    arrived ||= near;
  }
  return fixes;
}
