/** Each hex's terrain, height, temperature and rain, from the Azgaar cells that it covers. */
import { estimateFigures } from '../../climate/estimate.ts';
import { at, memo } from '../../core/lists.ts';
import { clamp, lerp, mean, round } from '../../core/maths.ts';
import { pow } from '../../core/portable.ts';
import type { HexGrid } from '../../map/grid.ts';
import { layersOf } from '../../map/make/grids.ts';
import type { TerrainKind } from '../../map/terrain.ts';
import { cellsAround, isWater, type Survey } from './survey.ts';

/** House rule: the rain that grows the generator's own biomes, from desert at 0 to rainforest at 16. */
const yearMm = (wetness: number): number => 150 + 100 * wetness;

/** High ground first, and then after the generator's biomes. */
function terrainOf(heightM: number, meanC: number, wetness: number): TerrainKind {
  if (heightM >= 2000) return 'mountains';
  if (meanC < -5) return 'ice';
  if (heightM >= 900) return 'hills';
  if (meanC < -1) return 'tundra';
  if (wetness < (meanC >= 25 ? 4 : 1)) return 'desert';
  if (wetness > 36 && heightM < 100) return 'swamp';
  if (wetness >= 16 && meanC >= 20) return 'jungle';
  return wetness >= 6 ? 'forest' : 'plains';
}

/** Rain is patchy from cell to cell, so each takes the mean of the land around it, as the generator's biomes do. */
function smoothWetness(survey: Survey): number[] {
  return survey.wetness.map((own, cell) => {
    const land = cellsAround(survey, at(survey.xPx, cell), at(survey.yPx, cell), 1).filter(
      (each) => !isWater(survey, each),
    );
    return land.length > 0 ? mean(land.map((each) => at(survey.wetness, each))) : own;
  });
}

export function layersFor(
  survey: Survey,
  grid: HexGrid,
  cells: readonly number[][],
  waterKind: (hex: number) => TerrainKind | undefined,
) {
  const wetness = smoothWetness(survey);
  const heightsM = survey.height.map((height) => pow(Math.max(0, height - 18), survey.heightExponent));
  const usualMm = memo((latitudeDeg: number) => {
    const { precipitationMmPerDay } = estimateFigures({ latitudeDeg, setting: 'coast' });
    return 365 * mean([precipitationMmPerDay(0), precipitationMmPerDay(0.5)]);
  });
  const layers = {
    terrain: [] as TerrainKind[],
    heightM: [] as number[],
    temperatureC: [] as number[],
    wetnessPct: [] as number[],
  };
  cells.forEach((all, hex) => {
    const water = waterKind(hex);
    const alike = all.filter((cell) => isWater(survey, cell) === (water !== undefined));
    const meanOf = (values: readonly number[]) =>
      mean((alike.length > 0 ? alike : all).map((cell) => at(values, cell)));
    const [heightM, meanC, wet] = [meanOf(heightsM), meanOf(survey.temperatureC), meanOf(wetness)];
    const latitudeDeg = round(lerp(survey.northDeg, survey.southDeg, (grid.rowOf(hex) - 0.5) / grid.rows));
    layers.terrain.push(water ?? terrainOf(heightM, meanC, wet));
    layers.heightM.push(water ? NaN : clamp(heightM, 0, 20_000));
    layers.temperatureC.push(clamp(meanC, -100, 100));
    layers.wetnessPct.push(water ? NaN : clamp((100 * yearMm(wet)) / usualMm(latitudeDeg), 0, 999));
  });
  return layersOf({ columns: grid.columns, rows: grid.rows, ...layers });
}
