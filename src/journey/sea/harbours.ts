import { times } from '../../core/lists.ts';
import type { Point } from '../../core/plane.ts';
import { cosWhole, sinWhole } from '../../core/whole-degrees.ts';
import { OFF_MAP } from '../../map/grid.ts';
import type { HexMap } from '../../map/hex-map.ts';
import type { Mark } from '../itinerary.ts';
import { centreOf, isClear, pointToward } from '../point.ts';

/** A harbour lies this share of the way from the centre of a water hex to the centre of the land beside it. */
const TO_THE_SHORE = 0.49;
/** From a masthead, in clear weather. */
const SIGHTING_KM = 25;

const sidesOf = (map: HexMap, hex: number): number[] => times(6, (side) => map.neighbour(hex, side));

/** Where a ship lies when she is at a site, by hex: its middle if it is water, or else each shore that it has. */
export function berthsOf(map: HexMap, { hex }: Mark): Map<number, Point> {
  if (hex === undefined) return new Map();
  const centre = centreOf(map, hex);
  if (map.isWater(hex)) return new Map([[hex, centre]]);
  const waters = sidesOf(map, hex).filter((side) => map.isWater(side));
  return new Map(waters.map((water) => [water, pointToward(centreOf(map, water), centre, TO_THE_SHORE)]));
}

/** Somewhere to lie safe: any shore, or a place that the GM calls a port. */
export const isHarbour = (map: HexMap | undefined, site: Mark): boolean =>
  site.port || (map && site.hex !== undefined ? !map.isWater(site.hex) : !site.atSea);

export const isAfloatBetween = (map: HexMap | undefined, from: Point, to: Point): boolean =>
  !map || isClear(map, from, to, (hex) => map.isWater(hex));

/** The sides of a hex beyond which there is land. */
export const shoresOf = (map: HexMap, hex: number): number[] =>
  sidesOf(map, hex).flatMap((beyond, side) => (beyond !== OFF_MAP && !map.isWater(beyond) ? [side] : []));

/** The one of a hex's `shores` that can be seen from a point in it, if any. */
export function shoreInSight(
  map: HexMap,
  hex: number,
  shores: readonly number[],
  point: Point,
): number | undefined {
  return shores.find((side) => {
    const deg = map.sideDeg(side);
    const towardKm =
      (point.xKm - map.xKmOf(hex)) * sinWhole(deg) + (point.yKm - map.yKmOf(hex)) * cosWhole(deg);
    return map.hexKm / 2 - towardKm < SIGHTING_KM;
  });
}
