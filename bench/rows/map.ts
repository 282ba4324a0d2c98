import { openCampaign } from '../../src/campaign/campaign.ts';
import { times } from '../../src/core/lists.ts';
import { SYSTEM_IDS, type SystemId } from '../../src/map/site.ts';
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

function samplerOf(side: number, system?: SystemId) {
  const map = { hexMiles: 2400 / side, latitudeDeg: 35, terrain: terrainOf(side).join('\n') };
  const world = createWorld({ seed: 'saltmarsh', system, map });
  return { sampler: createSampler(world), today: world.today };
}

/** Each call is for a day that has not been asked for, and the calls go round the seasons. */
function momentMs(side: number, system?: SystemId): number {
  const { sampler, today } = samplerOf(side, system);
  let day = today;
  return medianMs(() => sampler.weatherAt((day += 37) + 0.5));
}

const STORM_YEARS = 40;

/** Each call is for another year's storm, over the middle of a sea that it all but covers. */
function stormMs(system: SystemId): number {
  const dates = times(STORM_YEARS, (year) => `${1492 + year}-08-03`);
  const world = createWorld({
    system,
    map: { hexMiles: 6, latitudeDeg: 18, terrain: times(100, () => '~'.repeat(100)).join('\n') },
    storms: { perYear: 0, placed: dates.map((date) => ({ date, over: '50.50', size: 'large' })) },
  });
  const sampler = createSampler(world);
  let year = 0;
  return medianMs(() => sampler.weatherAt(world.dayNumber(dates[year++ % STORM_YEARS]) + 0.5));
}

function openLargeMap(): void {
  const rows = terrainOf(500).map((row) => `    ${row}\n`);
  openCampaign(`map:\n  hexMiles: 6\n  terrain: |\n${rows.join('')}`)
    .world.day()
    .toJSON();
}

export const rows: Row[] = [
  ...SYSTEM_IDS.flatMap((system) =>
    Object.entries({
      'one moment': () => momentMs(100, system),
      'the height of a storm': () => stormMs(system),
    }).map(([when, ms]): Row => ({
      work: `map: 10,000 hexes at ${when}: ${system}`,
      unit: 'rolls',
      target: { most: 12_000 },
      measure: (rollMs) => ms() / rollMs,
    })),
  ),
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
