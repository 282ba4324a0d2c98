/** Lays hexes over an Azgaar map. */
import { opposite } from '../../core/compass.ts';
import { at, times } from '../../core/lists.ts';
import { clamp, mod } from '../../core/maths.ts';
import { LINE_PITCH, OFF_MAP, type HexGrid } from '../../map/grid.ts';
import { firstFew, those, type ImportedMap, type ImportOptions } from '../imported.ts';
import { LAND, openHarbours } from './harbours.ts';
import { MOST_PLACES, placesOf } from './hexes.ts';
import { layersFor } from './land.ts';
import { scaleOf } from './scale.ts';
import { cellsAround, cheapest, isWater, pxFrom, type Survey, type Town } from './survey.ts';
import { joinWaters, oceansOf } from './waters.ts';

/** Between the file's pixels and the grid. Columns zigzag about the map's own rows. */
function project(grid: HexGrid, kmPerPx: number) {
  const [westKm, northKm] = [(grid.hexKm * LINE_PITCH) / 2, -0.75 * grid.hexKm];
  const xOf = (hex: number) => (grid.xKmOf(hex) - westKm) / kmPerPx;
  const yOf = (hex: number) => (northKm - grid.yKmOf(hex)) / kmPerPx;
  return {
    xOf,
    yOf,
    hexAt: (x: number, y: number) => grid.nearestHex(westKm + x * kmPerPx, northKm - y * kmPerPx),
  };
}

type Projection = ReturnType<typeof project>;

/** For each hex, the cell under its middle and then the cells whose points it holds. */
function cellsByHex(survey: Survey, grid: HexGrid, { xOf, yOf, hexAt }: Projection): number[][] {
  const cells = times(grid.count, (hex) => {
    const [x, y] = [xOf(hex), yOf(hex)];
    return [cheapest(cellsAround(survey, x, y, 1), (cell) => pxFrom(survey, cell, x, y)) ?? 0];
  });
  survey.xPx.forEach((x, cell) => at(cells, hexAt(x, at(survey.yPx, cell))).push(cell));
  return cells;
}

/** The ocean or lake that covers most of a hex's cells. In a tie, the middle decides. */
function waterOf(survey: Survey, cells: readonly number[]): number {
  const wet = cells.filter((cell) => isWater(survey, cell));
  const lead = 2 * wet.length - cells.length;
  return lead > 0 || (lead === 0 && wet[0] === cells[0]) ? at(survey.feature, at(wet, 0)) : LAND;
}

/** A town whose hex is water moves to the land beside it. With none there, its hex is an island. */
function settle(town: Town, grid: HexGrid, waters: Int32Array, { xOf, yOf, hexAt }: Projection): number {
  const hex = hexAt(town.x, town.y);
  if (waters[hex] === LAND) return hex;
  const shores = times(6, (side) => grid.neighbour(hex, side)).filter(
    (next) => next !== OFF_MAP && waters[next] === LAND,
  );
  const shore =
    cheapest(shores, (next) => Math.abs(xOf(next) - town.x) + Math.abs(yOf(next) - town.y)) ?? hex;
  waters[shore] = LAND;
  return shore;
}

/** The water that a port is on. It takes the ocean unless a lake is much nearer. */
function waterBeside(survey: Survey, oceans: ReadonlySet<number>, { x, y }: Town): number {
  const wet = cellsAround(survey, x, y, 2).filter((cell) => isWater(survey, cell));
  const cell = cheapest(
    wet,
    (each) => pxFrom(survey, each, x, y) * (oceans.has(at(survey.feature, each)) ? 1 : 2),
  );
  return cell === undefined ? LAND : at(survey.feature, cell);
}

export function resample(given: Survey, options: ImportOptions): ImportedMap {
  const survey = {
    ...given,
    feature: joinWaters(given),
    northDeg: clamp(given.northDeg, -90, 90),
    southDeg: clamp(given.southDeg, -90, 90),
  };
  const { grid, size, kmPerPx, note } = scaleOf(survey, options);
  const projection = project(grid, kmPerPx);
  const cells = cellsByHex(survey, grid, projection);
  const waters = Int32Array.from(cells, (each) => waterOf(survey, each));
  const oceans = oceansOf(survey);

  const towns = survey.towns
    .toSorted((a, b) => b.population - a.population)
    .slice(0, MOST_PLACES)
    .map((town) => ({
      name: town.name,
      hex: settle(town, grid, waters, projection),
      water: town.port ? waterBeside(survey, oceans, town) : LAND,
      wasPort: town.port,
    }));
  const harbours = towns.filter(({ water }) => water !== LAND);
  const ports = openHarbours(grid, waters, harbours, new Set(towns.map(({ hex }) => hex)));
  const [mainSea] = [...oceans]
    .map((ocean) => ({ ocean, count: harbours.filter(({ water }) => water === ocean).length }))
    .sort((a, b) => b.count - a.count);
  const onMainSea = (town: (typeof towns)[number]) => ports.has(town) && town.water === mainSea?.ocean;
  // The ports of the busiest sea come first, so the first is home and a ship can sail between the next few.
  const sites = towns
    .toSorted((a, b) => Number(onMainSea(b)) - Number(onMainSea(a)))
    .map((town) => ({ ...town, port: ports.has(town) }));
  const places = placesOf(grid, sites);
  const apart = towns.filter((town) => ports.has(town) && !onMainSea(town)).map(({ name }) => name);
  const inland = towns.filter(({ wasPort }) => wasPort).length - ports.size;
  const waterKind = (hex: number) =>
    waters[hex] === LAND ? undefined : oceans.has(at(waters, hex)) ? 'sea' : 'lake';

  return {
    home: sites.find(({ name }) => Object.hasOwn(places, name))?.name,
    places,
    map: {
      name: survey.name,
      ...size,
      latitudeDeg: { north: survey.northDeg, south: survey.southDeg },
      windsFromDeg:
        survey.windsToDeg.length > 0 ? survey.windsToDeg.map((deg) => opposite(mod(deg, 360))) : undefined,
      ...layersFor(survey, grid, cells, waterKind),
    },
    notes: [
      note,
      ...those({
        [`Ports on a lake or a sea of their own, which no ship can reach from the rest: ${firstFew(apart, 12)}.`]:
          apart.length,
        [`Ports with no open water near them, which are plain towns here: ${inland}.`]: inland,
      }),
    ],
    leftOut: [
      'rivers, roads, states, cultures and markers',
      ...those({ [`all but the ${MOST_PLACES} largest towns`]: survey.towns.length > MOST_PLACES }),
    ],
  };
}
