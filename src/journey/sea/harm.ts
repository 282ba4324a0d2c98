/** Half an hour of everything that can damage or sink her. */
import { round } from '../../core/maths.ts';
import { happens, percentile } from '../../ship/checks.ts';
import { rollOverspeed } from '../../ship/overspeed.ts';
import {
  capsizes,
  losesMast,
  PERIL_FORCE,
  rollBreakingSea,
  rollGreatWave,
  rollGrounding,
} from '../../ship/perils.ts';
import { loseMast, mastsRigged, takeHullDamage, takeWindDamage } from '../../ship/points.ts';
import { safeKmh } from '../../ship/sailing.ts';
import { rollWindDamage } from '../../ship/wind-damage.ts';
import { write } from '../logbook.ts';
import { isReef } from './chart.ts';
import type { Way } from './helm.ts';
import { notice } from '../traveller.ts';
import type { Watch } from './state.ts';
import { damageWords } from './words.ts';

const GUST = percentile('gust', 'does a gust catch her?');
const REEF = percentile('reef', 'does she touch the reef?');

/** House rules. Gusts matter from force 6, and put her this far over her safe speed. */
const GUSTY_FORCE = 6;
const GUST_OVER_PCT = 30;
/** House rule: each half hour's chance of striking among reefs, which hurts as force 7 does at least. */
const REEF_PCT = { clear: 0.3, murky: 2 };
const REEF_FORCE = 7;

const isBeamOn = ({ angleDeg }: Way): boolean => angleDeg > 60 && angleDeg < 120;

const quartersLeft = (points: number, full: number): number =>
  full > 0 ? Math.ceil((4 * points) / full) : 0;

/** Changes whenever a mast or another quarter of her hull or sails goes. */
const soundness = ({ state, passage: { ship } }: Watch): number =>
  mastsRigged(ship, state) +
  quartersLeft(state.hullPoints, ship.hullPoints) +
  quartersLeft(state.sailPoints, ship.sailPoints);

function sink(watch: Watch, text: string): void {
  watch.state.hullPoints = 0;
  write(watch, 'end', text);
}

/** Does the damage, and logs the day's first and any that is grave. */
function suffer(watch: Watch, cause: string, damage: () => void, always = false): void {
  const { state, passage } = watch;
  const before = soundness(watch);
  damage();
  if (state.hullPoints === 0) sink(watch, `${cause} She breaks up and founders.`);
  else if (notice(state, 'damage') || always || soundness(watch) < before)
    write(watch, 'damage', `${cause} ${damageWords(passage.ship, state)}`);
}

function dismast(watch: Watch, cause: string): void {
  suffer(watch, cause, () => loseMast(watch.passage.ship, watch.state), true);
}

function hurtHull(watch: Watch, cause: string, points: number, always = false): void {
  if (points > 0) suffer(watch, cause, () => takeHullDamage(watch.state, points), always);
}

export function strike(watch: Watch, cause: string, force: number): void {
  hurtHull(watch, cause, rollGrounding(watch.dice, force), true);
}

function riskOverspeed(watch: Watch, way: Way): void {
  const { passage, dice, force, sky } = watch;
  const overPct = round((100 * way.sailingKmh) / safeKmh(passage.ship)) - 100;
  const gusty = (force >= GUSTY_FORCE || sky.thunder) && way.sailingKmh > 0;
  if (overPct <= 0 && !(gusty && happens(dice, GUST, passage.captain.gustPct))) return;
  const result = rollOverspeed(dice, overPct > 0 ? overPct : GUST_OVER_PCT);
  const cause = overPct > 0 ? 'Driven too hard' : 'Caught by a gust with too much sail set';
  if (result === 'uprooted') dismast(watch, `${cause}, she loses a mast.`);
  if (result === 'broken-in-two') sink(watch, `${cause}, she tears out a mast and breaks in two.`);
}

/** `way` is undefined when her sails are furled. `adrift` means that nothing holds her head to the sea. */
export function weatherTheWind(watch: Watch, way: Way | undefined, adrift: boolean): void {
  const {
    state,
    passage: { ship },
    world,
    dice,
    force,
  } = watch;
  const furled = !way?.sailingKmh;
  const masts = mastsRigged(ship, state);
  const points = rollWindDamage(dice, ship, masts, force, furled);
  if (points > 0)
    suffer(watch, 'The wind splits sails and strains the masts.', () => takeWindDamage(state, points));
  if (way && state.hullPoints > 0) riskOverspeed(watch, way);
  if (force < PERIL_FORCE || state.hullPoints === 0) return;

  const posture = { masts, furled, beamOn: way ? isBeamOn(way) : adrift };
  if (capsizes(dice, ship, force, posture)) {
    sink(watch, 'She is thrown on her beam ends, and does not rise.');
    return;
  }
  if (losesMast(dice, ship, force, posture)) dismast(watch, 'A mast goes by the board.');
  const heightM = world.seas.heightAt(watch.site, watch.time);
  hurtHull(watch, 'A sea breaks aboard.', rollBreakingSea(dice, ship, force, heightM, posture.beamOn));
}

export function crossReef(watch: Watch): void {
  const { world, site, dice, sky, force } = watch;
  const { map } = world.geography;
  if (map === undefined || site.hex === undefined || !isReef(map, site.hex)) return;
  if (happens(dice, REEF, sky.murk === 'none' ? REEF_PCT.clear : REEF_PCT.murky))
    strike(watch, 'She strikes a reef.', Math.max(force, REEF_FORCE));
}

/** A rogue wave finds her at sea, and a tsunami in port. */
export function meetGreatWave(watch: Watch, hour: number): void {
  const { state, passage, world, site, day, dice } = watch;
  const atSea = state.port === '';
  const wave = atSea ? world.seas.rogueWaveOn(site, day) : world.seas.tsunamiOn(site, day);
  if (!wave || Math.floor(wave.hour) !== hour) return;
  const cause = atSea
    ? 'A rogue wave, twice the height of the rest, falls on her.'
    : 'The harbour empties, and the sea comes back as a wall.';
  const { damage, capsized } = rollGreatWave(dice, passage.ship, wave.heightM);
  if (capsized) sink(watch, `${cause} She is rolled over and lost.`);
  else if (damage > 0) hurtHull(watch, cause, damage, true);
  else write(watch, 'event', `${cause} She shakes it off.`);
}
