/** The day's work: rations, repairs, and the line in the log. */
import { mastsRigged, repair, rigJuryMast } from '../../ship/points.ts';
import { ANCHORS_CARRIED } from '../../ship/ship.ts';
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

export function keepNoon(watch: Watch): Outcome | undefined {
  const { state, passage, world, site, day, log } = watch;
  const atSea = state.port === '';
  if (log && (atSea || state.runKm > 0)) write(watch, 'day', noonWords(watch), state.runKm);
  state.runKm = state.calmHours = 0;
  forget(state, 'damage');
  if (atSea && landBearing(watch) === undefined) forget(state, 'land');
  mend(watch);
  return provision(watch, passage.marks.length, atSea ? world.shapeAt(site, day).weather : undefined);
}
