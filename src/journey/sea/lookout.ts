/** What can be seen from the deck now: the signs of a storm, a gale, land. */
import { compassWords } from '../../core/compass.ts';
import { write } from '../logbook.ts';
import { stormBearing } from '../signs.ts';
import { shoreInSight } from './harbours.ts';
import { forget, notice } from '../traveller.ts';
import type { Watch } from './state.ts';
import { windWords } from './words.ts';

const GALE_FORCE = 8;
const HURRICANE_FORCE = 10;
/** A gale is over when the wind is down to this. */
const EASED_FORCE = 6;

export function watchForStorms(watch: Watch): void {
  const { state } = watch;
  const eyeDeg = stormBearing(watch);
  if (eyeDeg === undefined) {
    if (forget(state, 'storm'))
      write(watch, 'event', 'The swell goes down and the glass steadies: the storm has gone by.');
  } else if (notice(state, 'storm')) {
    const quarter = compassWords(eyeDeg);
    write(
      watch,
      state.port === '' || state.passed < watch.passage.marks.length ? 'storm' : 'event',
      `A long swell from the ${quarter}, high streaked cloud and a falling glass: a great storm is near.`,
    );
  }
}

export function watchTheWind(watch: Watch): void {
  const { state, sky, force } = watch;
  if (force >= GALE_FORCE) {
    const kind = state.port === '' ? 'storm' : 'event';
    const heavy = force >= HURRICANE_FORCE && notice(state, 'heavy');
    const gale = notice(state, 'gale');
    if (heavy)
      write(
        watch,
        kind,
        `The full weight of ${sky.storm?.name ?? 'the storm'} is on her: ${windWords(sky)}.`,
      );
    else if (gale) write(watch, kind, `It comes on to blow: ${windWords(sky)}.`);
  } else if (force <= EASED_FORCE && state.told.length > 0 && forget(state, 'gale')) {
    forget(state, 'heavy');
    forget(state, 'caught');
    const eye = sky.storm?.band === 'eye';
    write(
      watch,
      'event',
      eye ? 'The wind drops dead and the sky opens: the eye of the storm.' : 'The gale blows itself out.',
    );
  }
}

/** The bearing of land in sight, if there is any. */
export function landBearing({ state, world, passage, site: { hex } }: Watch): number | undefined {
  const { map } = world.geography;
  if (!map || hex === undefined) return undefined;
  const shores = passage.chart.shoresOf(hex);
  const side = shores.length > 0 ? shoreInSight(map, hex, shores, state) : undefined;
  return side === undefined ? undefined : map.sideDeg(side);
}

export function watchForLand(watch: Watch): void {
  if (watch.sky.murk !== 'none' || watch.state.told.includes('land')) return;
  const landDeg = landBearing(watch);
  if (landDeg !== undefined && notice(watch.state, 'land'))
    write(watch, 'landfall', `Land ho, to the ${compassWords(landDeg)}.`);
}
