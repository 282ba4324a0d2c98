import { openCampaign } from '../../src/campaign/campaign.ts';
import { times } from '../../src/core/lists.ts';
import { createSampler } from '../../src/report/map/sample.ts';
import { createWorld } from '../../src/world/world.ts';
import { medianMs, type Row } from '../row.ts';

/** Islands and a few ranges, about a third of it land. */
export function terrainOf(side: number): string[] {
  const symbolAt = (column: number, row: number) => {
    const rise = Math.sin(column / 9) + Math.cos(row / 7) + 0.4 * Math.sin((column + row) / 3);
    return rise > 1.8 ? '^' : rise > 1.3 ? 'h' : rise > 0.5 ? '.' : '~';
  };
  return times(side, (row) => times(side, (column) => symbolAt(column, row)).join(''));
}

function samplerOf(side: number) {
  const map = { hexMiles: 2400 / side, latitudeDeg: 35, terrain: terrainOf(side).join('\n') };
  const world = createWorld({ seed: 'saltmarsh', map });
  return { sampler: createSampler(world), today: world.today };
}

/** Each call is for a day that has not been asked for, and the calls go round the seasons. */
function momentMs(side: number): number {
  const { sampler, today } = samplerOf(side);
  let day = today;
  return medianMs(() => sampler.weatherAt((day += 37) + 0.5));
}

function openLargeMap(): void {
  const rows = terrainOf(500).map((row) => `    ${row}\n`);
  openCampaign(`map:\n  hexMiles: 6\n  terrain: |\n${rows.join('')}`)
    .world.day()
    .toJSON();
}

export const rows: Row[] = [
  {
    work: 'map: 10,000 hexes at one moment',
    unit: 'rolls',
    target: { most: 12_000 },
    measure: (rollMs) => momentMs(100) / rollMs,
  },
  {
    work: 'map: 10,000 hexes at another hour of that day',
    unit: 'rolls',
    target: { most: 4000 },
    measure(rollMs) {
      const { sampler, today } = samplerOf(100);
      let hour = 0;
      return medianMs(() => sampler.weatherAt(today + (hour++ % 24) / 24)) / rollMs;
    },
  },
  {
    work: 'map: ten times the hexes',
    unit: '× the time',
    target: { most: 12 },
    measure: () => momentMs(316) / momentMs(100),
  },
  {
    work: 'map: 500 × 500, opened for a first day',
    unit: 'ms',
    target: { most: 2000 },
    measure() {
      const start = performance.now();
      openLargeMap();
      return performance.now() - start;
    },
  },
  {
    work: 'map: 500 × 500, memory',
    unit: 'MB',
    target: { most: 500 },
    measure() {
      openLargeMap();
      return process.resourceUsage().maxRSS / 1024;
    },
  },
];
