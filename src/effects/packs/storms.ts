/** The bands of "Tracking the Storm". It describes them on land; the numbers, and the sea, are house rules. */
import type { StormBand } from '../../weather/weather.ts';
import type { Rule } from '../rule.ts';
import type { Mechanics } from '../spec.ts';

function band(storm: StormBand, atSea: boolean, say: string, mechanics?: Mechanics): Rule {
  const name = storm === 'eye' ? 'Storm {storm}, the eye' : `Storm {storm}, ${storm} band`;
  return { id: `storm-${storm}`, name, when: { atSea, hour: { storm: [storm] } }, say, ...mechanics };
}

const [LAND, SEA] = [false, true];

// prettier-ignore
export const STORMS: readonly Rule[] = [
  band('light',    LAND, 'Gusts and frequent rain: the time to find shelter. Three-quarter pace, and the party is lost on 2 in 6.', { pace: 0.75, lostInSix: 2 }),
  band('moderate', LAND, 'Stinging rain and breaking branches. Quarter pace, and the party is lost on 3 in 6. No shooting, flying or open flame.', { pace: 0.25, lostInSix: 3 }),
  band('heavy',    LAND, 'No travel. Trees fall, wooden buildings lose roofs or walls, and low ground floods. Each ten minutes in the open, flying debris hits on 2 in 6, for 2d6.', { pace: 0 }),
  band('eye',      LAND, 'Calm and clear: time to move the hurt or change shelter. The wind returns at full strength, from the other side.'),
  band('light',    SEA,  'Squalls and a long, rising swell. Reef, and run for harbour or for sea room. Open boats ship water.'),
  band('moderate', SEA,  'Carry half the sail at most, or a quarter at force 9. Each hour, an open boat swamps on 2 in 6, and a hand on deck without a lifeline goes overboard on 1 in 20.'),
  band('heavy',    SEA,  'No sail will stand: run under bare poles or ride to a sea anchor. Open boats founder. Each hour, a hand on deck without a lifeline goes overboard on 1 in 6.'),
  band('eye',      SEA,  'The wind dies, but great seas run from every side. There is time to pump and cut away wreckage before it returns, from the other side.'),
];
