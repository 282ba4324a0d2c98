/** The quickest way to one goal from anywhere on the map, so that a traveller thrown off the route needs no new one. */
import FlatQueue from 'flatqueue';
import { at, times } from '../core/lists.ts';
import { kmBetween, type Point } from '../core/plane.ts';
import { OFF_MAP } from '../map/grid.ts';
import type { HexMap } from '../map/hex-map.ts';
import type { Route } from './itinerary.ts';
import { centreOf, isClear, pointOn } from './point.ts';

/** How a traveller crosses the map. */
export interface Going {
  passable(hex: number): boolean;
  /** A hex whose corners may be cut. */
  open(hex: number): boolean;
  hoursPerKm(hex: number, bearingDeg: number): number;
}

export interface Course {
  /** The usual time to the goal; infinite if there is no way. */
  hoursFrom(point: Point): number;
  /** The next point to head straight for. */
  aimFrom(point: Point): Point;
  /** Where the way from a point ends. */
  endFrom(point: Point): Point;
  isEnd(aim: Point): boolean;
}

/** With no map there is nothing in the way. */
export function straightCourse(end: Point, hoursPerKm: (from: Point) => number): Course {
  return {
    hoursFrom: (point) => kmBetween(point, end) * hoursPerKm(point),
    aimFrom: () => end,
    endFrom: () => end,
    isEnd: (aim) => aim === end,
  };
}

/** How many moves ahead a traveller looks for a straight line, which smooths the zigzag of the hexes. */
const LOOK_AHEAD = 4;
const ROOT_3 = Math.sqrt(3);
/** Just inside a hex's corner, in hex widths from its centre. */
const CORNER = 0.57;

/** Dijkstra's search outward from the goal, taken only as far as it has been asked about. */
export class MapCourse implements Course {
  readonly #map: HexMap;
  readonly #going: Going;
  readonly #ends: ReadonlyMap<number, Point>;
  readonly #hours: Float64Array;
  readonly #next: Int32Array;
  readonly #last: Int32Array;
  readonly #settled: Uint8Array;
  readonly #queue = new FlatQueue<number>();
  readonly #aims = new Map<number, Point>();

  /** `ends` has the goal's own point in each hex from which it is reached. */
  constructor(map: HexMap, going: Going, ends: ReadonlyMap<number, Point>) {
    this.#map = map;
    this.#going = going;
    this.#ends = ends;
    this.#hours = new Float64Array(map.count).fill(Infinity);
    this.#next = new Int32Array(map.count).fill(OFF_MAP);
    this.#last = new Int32Array(map.count).fill(OFF_MAP);
    this.#settled = new Uint8Array(map.count);
    for (const hex of ends.keys()) {
      this.#last[hex] = hex;
      this.#queue.push(hex, (this.#hours[hex] = 0));
    }
  }

  hoursFrom(point: Point): number {
    const hex = this.#map.hexAt(point.xKm, point.yKm);
    if (hex === OFF_MAP) return Infinity;
    this.#settle(hex);
    return at(this.#hours, hex);
  }

  aimFrom(point: Point): Point {
    const hex = this.#map.hexAt(point.xKm, point.yKm);
    let aim = this.#aims.get(hex);
    if (!aim) this.#aims.set(hex, (aim = this.#findAim(hex)));
    return aim;
  }

  endFrom(point: Point): Point {
    const hex = this.#map.hexAt(point.xKm, point.yKm);
    this.#settle(hex);
    return this.#ends.get(at(this.#last, hex)) ?? point;
  }

  isEnd(aim: Point): boolean {
    return this.#ends.get(this.#map.hexAt(aim.xKm, aim.yKm)) === aim;
  }

  #settle(wanted: number): void {
    const map = this.#map;
    while (!this.#settled[wanted]) {
      const hex = this.#queue.pop();
      if (hex === undefined) return;
      if (this.#settled[hex]) continue;
      this.#settled[hex] = 1;
      let beside = map.neighbour(hex, 5);
      for (let side = 0; side < 6; side++) {
        const across = map.neighbour(hex, side);
        this.#relax(across, hex, map.sideDeg(side) + 180, map.hexKm);
        if (this.#isOpen(across) && this.#isOpen(beside))
          this.#relax(map.neighbour(beside, side), hex, map.sideDeg(side) + 150, ROOT_3 * map.hexKm);
        beside = across;
      }
    }
  }

  #isOpen(hex: number): boolean {
    return hex !== OFF_MAP && this.#going.open(hex);
  }

  #relax(from: number, to: number, bearingDeg: number, km: number): void {
    const going = this.#going;
    if (from === OFF_MAP || this.#settled[from] || !going.passable(from)) return;
    const pace = (going.hoursPerKm(from, bearingDeg) + going.hoursPerKm(to, bearingDeg)) / 2;
    const hours = at(this.#hours, to) + km * pace;
    if (hours >= at(this.#hours, from)) return;
    this.#next[from] = to;
    this.#last[from] = at(this.#last, to);
    this.#queue.push(from, (this.#hours[from] = hours));
  }

  /** The furthest point of the way that can be seen from the whole hex, across hexes nearer to the goal than it. */
  #findAim(start: number): Point {
    const map = this.#map;
    this.#settle(start);
    const centre = centreOf(map, start);
    const ahead: Point[] = [];
    for (let hex = start; ahead.length < LOOK_AHEAD;) {
      const end = this.#ends.get(hex);
      if (end) ahead.push(end);
      hex = at(this.#next, hex);
      if (hex === OFF_MAP) break;
      ahead.push(centreOf(map, hex));
    }
    const corners = times(6, (side) => pointOn(centre, map.sideDeg(side) + 30, CORNER * map.hexKm));
    const onward = (hex: number) =>
      hex === start || (this.#going.open(hex) && at(this.#hours, hex) < at(this.#hours, start));
    const seen = ahead.findLast((aim) => corners.every((corner) => isClear(map, corner, aim, onward)));
    return seen ?? ahead[0] ?? centre;
  }
}

/** The aim after one that has been reached, unless the way ends there. */
export function aimOnward(course: Course, reached: Point): Point | undefined {
  const aim = course.aimFrom(reached);
  return aim === reached ? undefined : aim;
}

/** A traveller at the very edge of a hex may find a corner in the way of its aim, and first gains the hex's middle. */
export function aimRound(map: HexMap | undefined, from: Point, blocked: Point): Point | undefined {
  const middle = map && centreOf(map, map.hexAt(from.xKm, from.yKm));
  return middle && kmBetween(middle, blocked) > 0 && kmBetween(middle, from) > 0 ? middle : undefined;
}

/** The way through some marks in turn. `refuse` gives the error for a mark that cannot be reached. */
export function routeThrough<M>(
  start: Point,
  marks: readonly M[],
  courseTo: (mark: M) => Course,
  refuse: (mark: M) => Error,
): Route {
  const points: Point[] = [{ xKm: start.xKm, yKm: start.yKm }];
  let hours = 0;
  for (const mark of marks) {
    const course = courseTo(mark);
    let aim = at(points, points.length - 1);
    hours += course.hoursFrom(aim);
    if (hours === Infinity) throw refuse(mark);
    do points.push((aim = course.aimFrom(aim)));
    while (!course.isEnd(aim));
  }
  return { points, hours };
}
