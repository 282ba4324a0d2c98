import { readFileSync } from 'node:fs';
import { parseCampaign } from '../../src/campaign/campaign.ts';
import { mix, unit } from '../../src/core/hash.ts';
import { times } from '../../src/core/lists.ts';
import { tickOf } from '../../src/journey/clock.ts';
import { finish, oddsOf } from '../../src/journey/odds.ts';
import { planMarch } from '../../src/journey/trips.ts';
import { embark } from '../../src/journey/sea/vessel.ts';
import { SYSTEM_IDS } from '../../src/map/site.ts';
import { createWorld, type World } from '../../src/world/world.ts';
import { medianMs, type Row } from '../row.ts';

const shipOf = (world: World, at: string, to: string) =>
  embark(world, 'bench', { at, to }, tickOf(world.calendar, { day: world.today, hour: 6 }));

const archipelago = () => parseCampaign(readFileSync('examples/archipelago.yaml', 'utf8'));

/** 100 × 100 hexes, with islands of 5 × 5 on a fifth of them and none on the rim. */
function islands(): World {
  const isLand = (column: number, row: number) =>
    column % 99 > 0 && row % 99 > 0 && unit(mix(Math.floor(column / 5), Math.floor(row / 5))) < 0.2;
  const terrain = times(100, (row) => times(100, (column) => (isLand(column, row) ? '.' : '~')).join(''));
  return createWorld({ map: { hexNmi: 20, latitudeDeg: 30, terrain: terrain.join('\n') } });
}

export const rows: Row[] = [
  {
    work: 'a route across 10,000 hexes, on a map just opened',
    unit: 'rolls',
    target: { most: 40_000 },
    measure(rollMs) {
      let world = islands();
      return (
        medianMs(
          () => shipOf(world, '1.1', '100.100').route(),
          () => (world = islands()),
        ) / rollMs
      );
    },
  },
  ...SYSTEM_IDS.map((system): Row => ({
    work: `odds from 1,000 passages of 1,000 nautical miles: ${system}`,
    unit: 'rolls',
    target: { most: 400_000 },
    measure(rollMs) {
      const world = createWorld({ ...archipelago(), system });
      return medianMs(() => finish(oddsOf(shipOf(world, 'Westhaven', 'Eastport'), world, 1000))) / rollMs;
    },
  })),
  {
    work: 'odds from 1,000 marches of a week',
    unit: 'rolls',
    target: { most: 400_000 },
    measure(rollMs) {
      const march = planMarch(createWorld(archipelago()), { at: 'Westhaven', to: '0606' });
      return medianMs(() => march.odds(1000)) / rollMs;
    },
  },
];
