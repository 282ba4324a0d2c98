/** The day's work: rations, repairs, and the line in the log. */
import { round, round1 } from '../../core/maths.ts';
import { KM_PER_NMI } from '../../core/units.ts';
import { mastsRigged, repair, rigJuryMast } from '../../ship/points.ts';
import { sailing } from '../../ship/sailing.ts';
import { ANCHORS_CARRIED } from '../../ship/ship.ts';
import { damageDice, resistanceOf } from '../../ship/wind-damage.ts';
import { type Outcome, write } from '../logbook.ts';
import { provision } from '../stores.ts';
import { landBearing } from './lookout.ts';
import { forget } from '../traveller.ts';
import type { Watch } from './state.ts';
import { noonWords } from './words.ts';

/** No work is done aloft in more wind than this. */
const WORKING_FORCE = 6;

function mend(watch: Watch): void {
  const {
    state,
    passage: { ship },
    force,
  } = watch;
  if (state.port !== '') {
    repair(ship, state, 'inPort');
    state.anchors = Math.max(state.anchors, ANCHORS_CARRIED);
  } else if (force <= WORKING_FORCE) {
    if (ship.masts > 0 && mastsRigged(ship, state) === 0) {
      rigJuryMast(ship, state);
      write(watch, 'event', 'They step a spare spar, and sew what canvas is left into a jury rig.');
    }
    repair(ship, state, state.doing === 'hove-to' || state.doing === 'anchored' ? 'lyingTo' : 'underWay');
  }
}

/** What the post's rules make of the noon wind. */
function showWorking({ state, passage: { ship, chart, captain }, sky, force, dice }: Watch): void {
  const knots = (kmh: number) => round1(kmh / KM_PER_NMI);
  const speeds = chart
    .arcsIn(state)
    .map((arc) => `${knots(sailing(ship, state, sky.windKmh, arc.toDeg).speedKmh)} to ${arc.toDeg}°`);
  dice.say?.(
    `Wind ${round(sky.windKmh)} km/h. Knots by angle from astern: ${speeds.join(', ')}; trimmed to at most ${round1(ship.safeKnots * captain.trim)}.`,
  );
  dice.say?.(
    `Wind damage: ${damageDice(ship, mastsRigged(ship, state), force)}d6 against ${resistanceOf(ship)}.`,
  );
}

export function keepNoon(watch: Watch): Outcome | undefined {
  const { state, passage, world, site, day, log } = watch;
  const atSea = state.port === '';
  if (log && (atSea || state.runKm > 0)) {
    if (log.explain) showWorking(watch);
    write(watch, 'day', noonWords(watch), state.runKm);
  }
  state.runKm = state.calmHours = 0;
  forget(state, 'damage');
  if (atSea && landBearing(watch) === undefined) forget(state, 'land');
  mend(watch);
  return provision(watch, passage.marks.length, atSea ? world.shapeAt(site, day).weather : undefined);
}
