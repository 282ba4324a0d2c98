import { readFileSync } from 'node:fs';
import { parseCampaign } from '../../src/campaign/campaign.ts';
import { tickOf } from '../../src/journey/clock.ts';
import { journeyOf } from '../../src/journey/journey.ts';
import { finish, oddsOf } from '../../src/journey/odds.ts';
import { embark } from '../../src/journey/sea/vessel.ts';
import { createWorld } from '../../src/world/world.ts';

export const ARCHIPELAGO = readFileSync('examples/archipelago.yaml', 'utf8');

export const archipelago = (changes = {}) => createWorld({ ...parseCampaign(ARCHIPELAGO), ...changes });

/** The same wind everywhere for a year. */
export const steady = (windKmh, windFromDeg, more = {}) =>
  createWorld({
    today: '1492-05-01',
    climate: 'open-ocean',
    storms: { perYear: 0 },
    pins: [{ date: '1492-04-01', to: '1493-04-01', hours: '0-24', windKmh, windFromDeg }],
    ...more,
  });

export const dawnOf = (world) => tickOf(world.calendar, { day: world.today, hour: 6 });

export const shipOf = (world, spec, types?) => embark(world, 'test', spec, dawnOf(world), types);

export const sail = (world, spec, explain = false) => journeyOf(shipOf(world, spec), world, explain);

export const odds = (world, spec, runs) => finish(oddsOf(shipOf(world, spec), world, runs));

export const remarks = ({ entries }) => entries.map((entry) => entry.text).join('\n');
