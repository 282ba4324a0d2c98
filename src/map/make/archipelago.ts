/** A sea of islands from a seed: chains of peaks along arcs, roughened, clothed by the rain, and given ports. */
import { cosDeg, sinDeg } from '../../core/portable.ts';
import { mix, unit } from '../../core/hash.ts';
import { at, times } from '../../core/lists.ts';
import { hypot, lerp, round } from '../../core/maths.ts';
import { KM_PER_NMI } from '../../core/units.ts';
import { HexGrid, LINE_PITCH, OFF_MAP } from '../grid.ts';
import { findBodies } from '../nearest.ts';
import type { PlaceSpec } from '../spec.ts';
import type { TerrainKind } from '../terrain.ts';
import { layersOf, type MadeMap } from './grids.ts';

const HEX_NMI = 60;
const [COLUMNS, ROWS] = [36, 24];
const PORTS = 6;

const HEADS =
  'Amber Black Bright Cinder Coral Gull Heron King Long Mist Pearl Raven Salt Silver Storm Tern'.split(' ');
const TAILS = ['haven', 'mouth', 'water', 'holm', 'wick', ' Quay', ' Bay', ' Landing', ' Roads', ' Harbour'];
const SEAS = ['Sea', 'Isles', 'Reach', 'Main'];

/** In hex widths. */
interface Peak {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** Each chain starts with a large island in its own part of the map, and tails off along a curve. */
function raisePeaks(draw: () => number): Peak[] {
  return times(6, (chain) => {
    let x = lerp(5, COLUMNS - 4, ((chain % 3) + lerp(0.15, 0.85, draw())) / 3);
    let y = lerp(3, LINE_PITCH * ROWS - 2, ((chain < 3 ? 0 : 1) + lerp(0.1, 0.9, draw())) / 2);
    let headingDeg = 360 * draw();
    let radius = lerp(1.2, 3, draw());
    const bendDeg = lerp(-30, 30, draw());
    return times(5, () => {
      const peak = { x, y, radius };
      const stride = radius * lerp(0.7, 1.4, draw()) + lerp(0.3, 2.6, draw());
      [x, y] = [x + stride * sinDeg(headingDeg), y + stride * cosDeg(headingDeg)];
      headingDeg += bendDeg;
      radius = Math.max(0.7, radius * lerp(0.45, 0.8, draw()));
      return peak;
    });
  }).flat();
}

export function makeArchipelago(seed: number): MadeMap {
  let draws = 0;
  const draw = () => unit(mix(seed, draws++));
  const pick = (words: readonly string[]) => at(words, Math.floor(draw() * words.length));
  const layout = { tops: 'pointy', shifted: 'even', firstColumn: 1, firstRow: 1 } as const;
  const grid = new HexGrid({ ...layout, columns: COLUMNS, rows: ROWS, hexKm: HEX_NMI * KM_PER_NMI });
  const around = (hex: number) => times(6, (side) => grid.neighbour(hex, side));
  const strays = times(9, () => ({ x: COLUMNS * draw(), y: LINE_PITCH * ROWS * draw(), radius: 0.6 }));
  const peaks = [...raisePeaks(draw), ...strays];

  // In hex widths from the shore. The border stays sea, so that every island can be sailed round.
  const rises = times(grid.count, (hex) => {
    const [x, y] = [grid.xKmOf(hex) / grid.hexKm, -grid.yKmOf(hex) / grid.hexKm];
    const rise = Math.max(...peaks.map((peak) => peak.radius - hypot(x - peak.x, y - peak.y)));
    return around(hex).includes(OFF_MAP) ? -9 : rise + lerp(-0.55, 0.45, draw());
  });
  const { bodyOf } = findBodies(grid, (hex) => at(rises, hex) <= 0);
  const isOcean = (hex: number) => bodyOf[hex] === 0;

  const terrain = rises.map((rise, hex): TerrainKind => {
    const chance = draw();
    if (rise <= 0) return !isOcean(hex) ? 'lake' : rise > -0.3 && chance < 0.2 ? 'reef' : 'sea';
    if (around(hex).every(isOcean) && chance < 0.35) return 'volcano';
    if (rise > 1.1) return rise > 1.75 ? 'mountains' : 'hills';
    // The trade winds come from the north-east, so woods grow on that side.
    const windward = around(hex).slice(0, 2).some(isOcean);
    if (chance > (windward ? 0.85 : 0.2)) return chance > 0.75 ? 'farmland' : 'plains';
    return grid.rowOf(hex) > 0.6 * ROWS ? 'jungle' : 'forest';
  });

  // Each port is the low shore furthest from those before it, with a lean towards the larger islands.
  const shores = times(grid.count, (hex) => hex).filter(
    (hex) =>
      at(rises, hex) > 0 && at(rises, hex) <= 1.1 && terrain[hex] !== 'volcano' && around(hex).some(isOcean),
  );
  const ports: number[] = [];
  const places: Record<string, PlaceSpec> = {};
  const heads = HEADS.map((head) => ({ head, order: draw() })).sort((a, b) => a.order - b.order);
  for (let port = 0; port < PORTS; port++) {
    const appeals = shores.map((hex) => {
      const apartKm = Math.min(12 * grid.hexKm, ...ports.map((other) => grid.distanceKm(other, hex)));
      return apartKm * (3 + around(hex).filter((next) => !isOcean(next)).length);
    });
    const hex = at(shores, appeals.indexOf(Math.max(...appeals)));
    ports.push(hex);
    places[at(heads, port).head + pick(TAILS)] = { hex: grid.label(hex), port: true };
  }

  return {
    home: at(Object.keys(places), 0),
    places,
    map: {
      name: `The ${at(heads, PORTS).head} ${pick(SEAS)}`,
      hexNmi: HEX_NMI,
      tops: 'pointy',
      latitudeDeg: round(lerp(22, 30, draw())),
      ...layersOf({ columns: COLUMNS, rows: ROWS, terrain }),
    },
  };
}
