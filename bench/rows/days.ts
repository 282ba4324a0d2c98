import { readFileSync } from 'node:fs';
import { openCampaign } from '../../src/campaign/campaign.ts';
import { SYSTEM_IDS, type SystemId } from '../../src/map/site.ts';
import { createWorld, type World } from '../../src/world/world.ts';
import { medianMs, type Row } from '../row.ts';
import { terrainOf } from './map.ts';

const worldOf = (system: SystemId, climate = 'bergen') => createWorld({ seed: 'saltmarsh', climate, system });

/** Each call goes on from the last, so no day is asked for twice. */
function dayMs(world: World, days: number, read: (day: number) => number): number {
  let day = world.today;
  return (
    medianMs(() => {
      let total = 0;
      for (const end = day + days; day < end; day++) total += read(day);
      return total;
    }) / days
  );
}

/** A fresh world each time, asked for dates scattered over a thousand years. */
function coldMs(system: SystemId, year: number): number {
  let world = worldOf(system);
  const first = world.dayNumber(`${year}-01-01`);
  return medianMs(
    () => {
      for (let date = 0; date < 1000; date++) world.day(first + ((date * 227_651) % 365_243));
    },
    () => (world = worldOf(system)),
  );
}

const inSequence = (system: SystemId, where: string, open: () => World): Row => ({
  work: `days in sequence: ${system}, ${where}`,
  unit: 'yardsticks',
  target: { least: system === 'natural' ? 3.5 : 7 },
  measure(rollMs) {
    const world = open();
    return rollMs / dayMs(world, 36_500, (day) => world.day(day).highC);
  },
});

const EXAMPLES = { natural: 'archipelago', threshold: 'sydney', pips: 'alakran', events: 'paris' };

const exampleOf = (system: SystemId) =>
  openCampaign(readFileSync(`examples/${EXAMPLES[system]}.yaml`, 'utf8')).world;

const everySystem = SYSTEM_IDS.flatMap((system): Row[] => [
  ...['temperate', 'bergen', 'manila'].map((climate) =>
    inSequence(system, climate, () => worldOf(system, climate)),
  ),
  inSequence(system, 'its example', () => exampleOf(system)),
  inSequence(system, 'a map 24,000 km across', () =>
    createWorld({
      system,
      map: { hexMiles: 150, latitudeDeg: 0, terrain: terrainOf(100).slice(20, 80).join('\n') },
    }),
  ),
  {
    work: `days with their 24 hours: ${system}`,
    unit: 'yardsticks',
    target: { least: 0.2 },
    measure(rollMs) {
      const world = worldOf(system);
      return rollMs / dayMs(world, 3650, (day) => world.day(day).hours.length);
    },
  },
  {
    work: `cold dates a million years away: ${system}`,
    unit: '× nearby',
    target: { most: 2 },
    measure: () => coldMs(system, 1_001_492) / coldMs(system, 1492),
  },
]);

export const rows: Row[] = [
  ...everySystem,
  inSequence('pips', 'four periods a day', () =>
    createWorld({ climate: 'bergen', system: 'pips', pips: { periodHours: 6 } }),
  ),
  inSequence('events', 'a roll a week', () =>
    createWorld({ climate: 'bergen', system: 'events', events: { weekly: true } }),
  ),
];
