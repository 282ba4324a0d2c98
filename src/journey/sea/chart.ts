/** One ship's courses to any port, by time under each month's usual winds and currents. It knows no seed. */
import { memo } from '../../core/lists.ts';
import { mod } from '../../core/maths.ts';
import type { HexMap } from '../../map/hex-map.ts';
import type { Site } from '../../map/site.ts';
import { type Arc, arcsIn } from '../../ship/sailing.ts';
import { type Condition, type Ship, soundCondition } from '../../ship/ship.ts';
import type { World } from '../../world/world.ts';
import { type Course, type Going, MapCourse, straightCourse } from '../course.ts';
import type { Mark } from '../itinerary.ts';
import { bearingTo, pointAt } from '../point.ts';
import { berthsOf, isHarbour, shoresOf } from './harbours.ts';
import { usualPace, type UsualSpeed, usualSpeedOf } from './pilot.ts';

/** House rule: a captain will go this many times as far to keep off a reef. */
const REEF_TIMES = 5;
const BLOCK_KM = 60;
const PARTS_OF_YEAR = 12;
const NORTH_DEG = 45;
/** Each course holds 17 bytes a hex, so only so many are kept. */
const MOST_COURSES = 16;

export interface Chart {
  readonly speed: UsualSpeed;
  /** The named places where a ship can shelter. */
  readonly havens: readonly Site[];
  courseTo(goal: Mark, day: number): Course;
  /** Her arcs in a condition, which seldom changes. */
  arcsIn(condition: Condition): readonly Arc[];
  shoresOf(hex: number): readonly number[];
}

export const isReef = (map: HexMap, hex: number): boolean => map.terrainOf(hex).kind === 'reef';

/** The usual winds and currents change slowly, so small hexes share them in blocks: those of the block's first water. */
function soundingOf(map: HexMap, hex: number): number {
  const across = Math.floor(BLOCK_KM / map.hexKm);
  const [column, row] = [map.columnOf(hex), map.rowOf(hex)];
  for (let index = 0; index < across * across; index++) {
    const each = map.indexOf(
      column - mod(column, across) + (index % across),
      row - mod(row, across) + Math.floor(index / across),
    );
    if (map.isWater(each)) return each;
  }
  return hex;
}

export function createChart(world: World, ship: Ship, cargoTonnes: number): Chart {
  const { geography, calendar } = world;
  const { map } = geography;
  const speed = usualSpeedOf(ship, soundCondition(ship, cargoTonnes));

  function going(map: HexMap, day: number): Going {
    const paceAt = memo((hex: number) => usualPace(world, ship, speed, geography.hexSite(hex), day));
    const paces = new Array<((bearingDeg: number) => number) | undefined>(map.count);
    return {
      passable: (hex) => map.isWater(hex),
      open: (hex) => map.isWater(hex) && !isReef(map, hex),
      hoursPerKm(hex, bearingDeg) {
        const pace = (paces[hex] ??= paceAt(soundingOf(map, hex)));
        return pace(bearingDeg) * (isReef(map, hex) ? REEF_TIMES : 1);
      },
    };
  }

  const coursesIn = memo((part: number) => {
    const years = mod((part + 0.5) / PARTS_OF_YEAR - calendar.seasonPhase(0, NORTH_DEG), 1);
    const day = Math.floor(years * calendar.seasonYearDays);
    const seasonal = map && going(map, day);
    return memo((goal: Mark): Course => {
      if (map && seasonal) return new MapCourse(map, seasonal, berthsOf(map, goal));
      const paceAt = (site: Site) => usualPace(world, ship, speed, site, day);
      return straightCourse(pointAt(goal.xKm, goal.yKm), (from) =>
        paceAt(geography.siteAt(from.xKm, from.yKm))(bearingTo(from, goal)),
      );
    }, MOST_COURSES);
  });

  let last: { goal: Mark; day: number; course: Course } | undefined;
  let rigged: { masts: number; sails: number; jury: boolean; arcs: Arc[] } | undefined;

  return {
    speed,
    havens: geography.places.filter(
      (site) => site.charted && isHarbour(map, site) && (map ? berthsOf(map, site).size > 0 : site.port),
    ),
    courseTo(goal, day) {
      if (last?.goal !== goal || last.day !== day) {
        const part = Math.floor(calendar.seasonPhase(day, NORTH_DEG) * PARTS_OF_YEAR);
        last = { goal, day, course: coursesIn(part)(goal) };
      }
      return last.course;
    },
    arcsIn(condition) {
      const { mastPoints: masts, sailPoints: sails, juryRig: jury } = condition;
      if (rigged?.masts !== masts || rigged.sails !== sails || rigged.jury !== jury)
        rigged = { masts, sails, jury, arcs: arcsIn(ship, condition) };
      return rigged.arcs;
    },
    shoresOf: memo((hex: number) => (map ? shoresOf(map, hex) : [])),
  };
}
