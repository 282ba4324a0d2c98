/** The weather over a map at one moment, in flat arrays that a chart, a table or a canvas can read. */
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { HexGrid } from '../../map/grid.ts';
import type { HexMap } from '../../map/hex-map.ts';
import type { Site } from '../../map/site.ts';
import { instantAt } from '../../weather/instant.ts';
import { MURKS, PRECIPITATIONS, STORM_BANDS, type DayShape, type Instant } from '../../weather/weather.ts';
import type { World } from '../../world/world.ts';

/** Each array has an item for each hex of the view. NaN is not known. */
export interface Moment {
  readonly time: number;
  readonly temperatureC: Float32Array;
  readonly cloudPct: Float32Array;
  readonly precipitationMmPerHour: Float32Array;
  readonly windKmh: Float32Array;
  readonly windFromDeg: Float32Array;
  readonly pressureHpa: Float32Array;
  /** An index into `PRECIPITATIONS`. */
  readonly precipitation: Uint8Array;
  /** An index into `MURKS`. */
  readonly murk: Uint8Array;
  readonly thunder: Uint8Array;
  /** 0 outside any storm, or else 1 more than the index into `STORM_BANDS`. */
  readonly band: Uint8Array;
}

export interface Sampler {
  readonly map: HexMap;
  /** The part of the map that is sampled. It shares the map's kilometres, and its hexes may be larger. */
  readonly view: HexGrid;
  /** The map's hex under the centre of each hex of the view. */
  readonly hexes: Int32Array;
  siteOf(cell: number): Site;
  /**
   * Another hour of the same day costs far less than the first. With a `stride`, each block of so many columns and
   * rows takes the weather of its north-west hex.
   */
  weatherAt(time: number, stride?: number): Moment;
  /** The height of the waves in one hex of the view; NaN on land. */
  wavesM(cell: number, time: number): number;
}

export function mapOf({ geography }: World): HexMap {
  if (geography.map) return geography.map;
  throw new InputError(
    'the campaign has no map. Add one under "map", or start one with: weatherglass init --map archipelago',
  );
}

/** The rectangle that reaches `radius` hexes each way from one, as far as the map does. */
export function viewAround(map: HexMap, hex: number, radius: number): HexGrid {
  const { hexKm, tops, shifted } = map;
  const firstColumn = Math.max(map.firstColumn, map.columnOf(hex) - radius);
  const firstRow = Math.max(map.firstRow, map.rowOf(hex) - radius);
  const columns = Math.min(map.firstColumn + map.columns, map.columnOf(hex) + radius + 1) - firstColumn;
  const rows = Math.min(map.firstRow + map.rows, map.rowOf(hex) + radius + 1) - firstRow;
  return new HexGrid({ hexKm, tops, shifted, firstColumn, firstRow, columns, rows });
}

function emptyMoment(time: number, count: number): Moment {
  const [numbers, codes] = [() => new Float32Array(count), () => new Uint8Array(count)];
  return {
    time,
    temperatureC: numbers(),
    cloudPct: numbers(),
    precipitationMmPerHour: numbers(),
    windKmh: numbers(),
    windFromDeg: numbers(),
    pressureHpa: numbers(),
    precipitation: codes(),
    murk: codes(),
    thunder: codes(),
    band: codes(),
  };
}

export function record(moment: Moment, cell: number, instant: Instant): void {
  const { precipitation, murk, storm } = instant;
  moment.temperatureC[cell] = instant.temperatureC;
  moment.cloudPct[cell] = instant.cloudPct;
  moment.precipitationMmPerHour[cell] = instant.precipitationMmPerHour;
  moment.windKmh[cell] = instant.windKmh;
  moment.windFromDeg[cell] = instant.windFromDeg;
  moment.pressureHpa[cell] = instant.pressureHpa;
  moment.precipitation[cell] = precipitation === 'none' ? 0 : PRECIPITATIONS.indexOf(precipitation);
  moment.murk[cell] = murk === 'none' ? 0 : MURKS.indexOf(murk);
  moment.thunder[cell] = instant.thunder ? 1 : 0;
  moment.band[cell] = storm ? 1 + STORM_BANDS.indexOf(storm.band) : 0;
}

/** A site and its day take about 800 bytes, so none are kept when more than this many are sampled. */
const MOST_KEPT = 40_000;

/** A time is a sum of fractions, so one that is meant to be on the hour may fall just short of it. */
const ON_THE_HOUR = 1e-4;

/** A hex's day or, under a storm, a way to make just the hour that is wanted. */
type KeptDay = DayShape | ((hour: number) => Instant);

export function createSampler(world: World, view: HexGrid = mapOf(world)): Sampler {
  const map = mapOf(world);
  const hexes = new Int32Array(view.count).map((_, cell) =>
    map.nearestHex(view.xKmOf(cell), view.yKmOf(cell)),
  );
  const { geography } = world;
  let keeping = true;
  const siteOf = (cell: number) =>
    keeping ? geography.hexSite(hexes[cell] ?? 0) : geography.glimpse(hexes[cell] ?? 0);
  let days: (KeptDay | undefined)[] = [];
  let keptDay = NaN;

  function instantIn(cell: number, day: number, hour: number): Instant {
    let kept = days[cell];
    if (kept === undefined) {
      const site = siteOf(cell);
      kept = world.layers.stormyHoursAt(site, day) ?? world.layers.shapeAt(site, day);
      if (keeping) days[cell] = kept;
    }
    return typeof kept === 'function' ? kept(Math.floor(hour)) : instantAt(kept, hour);
  }

  function weatherAt(time: number, stride = 1): Moment {
    const { columns, rows } = view;
    const day = Math.floor(time);
    const hour = (time - day) * 24 + ON_THE_HOUR;
    if (day !== keptDay) [days, keptDay] = [new Array<KeptDay | undefined>(view.count), day];
    keeping = view.count <= MOST_KEPT * stride * stride;
    const moment = emptyMoment(time, view.count);
    for (let top = 0; top < rows; top += stride) {
      for (let left = 0; left < columns; left += stride) {
        const instant = instantIn(top * columns + left, day, hour);
        for (let row = top; row < top + stride && row < rows; row++)
          for (let column = left; column < left + stride && column < columns; column++)
            record(moment, row * columns + column, instant);
      }
    }
    return moment;
  }

  const wavesM = (cell: number, time: number) =>
    map.isWater(at(hexes, cell)) ? world.seas.heightAt(siteOf(cell), time) : NaN;

  return { map, view, hexes, siteOf, weatherAt, wavesM };
}
