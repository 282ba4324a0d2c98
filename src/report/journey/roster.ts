/** Kinds of ship, and the ships and parties in play. */
import type { Calendar } from '../../calendar/calendar.ts';
import { round, round1 } from '../../core/maths.ts';
import { KM_PER_NMI } from '../../core/units.ts';
import type { Party } from '../../journey/land/party.ts';
import { USUAL_PARTY } from '../../journey/land/spec.ts';
import { USUAL_VESSEL } from '../../journey/sea/spec.ts';
import type { Vessel } from '../../journey/sea/vessel.ts';
import { damageWords, DOING_WORDS } from '../../journey/sea/words.ts';
import type { Stores } from '../../journey/stores.ts';
import type { Traveller } from '../../journey/traveller.ts';
import { rowingKmh } from '../../ship/oars.ts';
import { type Ship, soundCondition } from '../../ship/ship.ts';
import { counted } from '../../core/measures.ts';
import type { Table } from '../table.ts';

export const shipTypesTable = (ships: readonly Ship[]): Table => ({
  headings: ['Type', 'Class', 'Masts', 'Rig', 'Knots', 'Oars', 'Hull', 'Mast', 'Sail', 'Hold', 'Days'],
  rows: ships.map((ship) => [
    ship.name,
    ship.class,
    ship.masts,
    ship.rig,
    ship.safeKnots,
    round1(rowingKmh(ship, soundCondition(ship)) / KM_PER_NMI) || undefined,
    ship.hullPoints,
    ship.mastPoints,
    ship.sailPoints,
    ship.holdTonnes,
    ship.storesDays,
  ]),
  notes: [
    'Knots is her safe speed, and Oars her speed rowed empty. Hull, Mast and Sail are points, Hold is in tonnes, and Days are her stores. All but the merchantman’s class and masts are house rules.',
  ],
});

const storesWords = ({ foodDays, waterDays }: Stores): string => `food ${foodDays}, water ${waterDays}`;

function boundWords(traveller: Traveller, calendar: Calendar): string {
  const { to, via = [] } = traveller.toSpec();
  if (to === undefined) return 'no destination';
  const days = Math.max(1, round(traveller.route().hours / calendar.hoursPerDay));
  return `to ${to}${via.length > 0 ? ` by ${via.join(', ')}` : ''} (about ${counted(days, 'day')})`;
}

export const fleetTable = (
  fleet: readonly (readonly [name: string, Vessel])[],
  calendar: Calendar,
): Table => ({
  headings: ['Ship', 'Where', 'Orders', 'State', 'Days of stores'],
  rows: fleet.map(([name, vessel]) => {
    const { state, passage } = vessel;
    const spec = vessel.toSpec();
    const cargo = state.cargoTonnes > 0 ? ` Cargo ${state.cargoTonnes} t.` : '';
    return [
      `${name} (${passage.ship.name})`,
      spec.at,
      `${spec.order ?? USUAL_VESSEL.order}, ${boundWords(vessel, calendar)}; ${spec.captain ?? USUAL_VESSEL.captain} captain`,
      state.hullPoints === 0
        ? 'Wrecked.'
        : `${DOING_WORDS[state.doing]}. ${damageWords(passage.ship, state)}${cargo}`,
      storesWords(state),
    ];
  }),
});

export const partiesTable = (
  parties: readonly (readonly [name: string, Party])[],
  calendar: Calendar,
): Table => ({
  headings: ['Party', 'Where', 'Orders', 'Going', 'Damage', 'Days of stores'],
  rows: parties.map(([name, party]) => {
    const spec = party.toSpec();
    const going = `${spec.mode ?? USUAL_PARTY.mode}, ${spec.load ?? USUAL_PARTY.load}`;
    return [
      name,
      spec.at,
      spec.to === undefined ? 'none' : `${spec.order ?? USUAL_PARTY.order}, ${boundWords(party, calendar)}`,
      going,
      party.state.damage,
      storesWords(party.state),
    ];
  }),
});
