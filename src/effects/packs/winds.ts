/**
 * The second Beaufort table of "Trade In Fantasy Ch. 4: Modes Of Transport, Pt 5", where it bears on play. The paces
 * are house rules. Within a great storm, its bands speak instead.
 */
import type { Rule } from '../rule.ts';
import type { Mechanics, Range } from '../spec.ts';

function wind(name: string, atSea: boolean, beaufort: Range, say: string, mechanics?: Mechanics): Rule {
  const id = name.toLowerCase().replace(' ', '-');
  return { id, name, when: { atSea, hour: { beaufort, storm: ['none'] } }, say, lullHours: 1, ...mechanics };
}

const [LAND, SEA] = [false, true];

// prettier-ignore
export const WINDS: readonly Rule[] = [
  wind('Hurricane',    LAND, 'at least 11', 'Nobody can stand. Roofs go, great trees fall and timber houses may be flattened. No travel.', { pace: 0 }),
  wind('Extreme gale', LAND, '10 to 10',    'Weak roofs tear apart, shutters burst and small trees are uprooted. No travel.', { pace: 0 }),
  wind('Strong gale',  LAND, '9 to 9',      'Boughs come down and buildings are damaged. Half pace; no shooting or flying.', { pace: 0.5 }),
  wind('Gale',         LAND, '8 to 8',      'Twigs snap and walking is a struggle. Three-quarter pace; shots at long range miss.', { pace: 0.75 }),
  wind('Near gale',    LAND, '7 to 7',      'Torches blow out, and shots at long range miss.'),
  wind('Hurricane',    SEA,  'at least 11', 'Bare masts break and anchor chains part. A ship not head or stern to the wind capsizes. Spray hides all but the nearest deck.'),
  wind('Extreme gale', SEA,  '10 to 10',    'Take in all sail, or the masts go. Spray hides everything beyond the ship.'),
  wind('Strong gale',  SEA,  '9 to 9',      'Carry a quarter of the sail at most. Masts are at risk, and a ship beam-on may capsize.'),
  wind('Gale',         SEA,  '8 to 8',      'Carry half the sail at most.'),
  { id: 'becalmed', name: 'Becalmed', when: { atSea: SEA, hour: { beaufort: 'at most 1', storm: ['none'] }, leastHours: 4 },
    say: 'No ship moves under sail.' },
];
