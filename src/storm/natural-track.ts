/** A real cyclone's life: it forms over warm sea, grows, and dies of age, cold water or land. */
import { bell, keyOf, mix, unit } from '../core/hash.ts';
import { at, times } from '../core/lists.ts';
import { clamp, exp, lerp, round, smoothstep } from '../core/maths.ts';
import { HEX_KM, SIZES } from './hex-rules.ts';
import { pathFrom, STEP_HOURS } from './natural-path.ts';
import { MOST_DAYS_AFTER, MOST_DAYS_BEFORE, type Plan } from './plan.ts';
import type { Fix, Point } from './storm.ts';

/** Log-normal, fitted to Atlantic and West Pacific best tracks. */
// prettier-ignore
const SPREADS = {
  lifeDays:     { key: keyOf('storm.days'), median: 6.5, sigma: 0.5,  most: MOST_DAYS_AFTER },
  overGaleKmh:  { key: keyOf('storm.peak'), median: 62,  sigma: 0.7,  most: 240 },
  bandKm:       { key: keyOf('storm.band'), median: 120, sigma: 0.4,  most: 300 },
  eyeKm:        { key: keyOf('storm.eye'),  median: 26,  sigma: 0.35, most: 60 },
};

/** The share of its wind that is left after each six hours over land: 62% at 12 hours, 36% at 24 and 27% at 48. */
const ASHORE = [1, 0.8, 0.62, 0.47, 0.36, 0.32, 0.3, 0.28, 0.27];

const AGE = keyOf('storm.age');
const STEPS_A_DAY = 24 / STEP_HOURS;
const GALE_KMH = 65;
const FORMING_KMH = 55;
const ORDERED_LEAST_KMH = 140;
/** The sea is warm enough between these latitudes, and the planet's spin strong enough. */
const WARM_DEG = { from: 4, to: 30 };

function draw(plan: Plan, { key, median, sigma, most }: (typeof SPREADS)['bandKm']): number {
  return Math.min(median * exp(sigma * bell(mix(plan.key, key))), most);
}

/** The path back from a plan's point to warm sea, about `steps` away. Failing that, to any sea, or else nothing. */
function pathToBirth(plan: Plan, steps: number): Point[] {
  const { basin } = plan;
  const isWarmSea = (point: Point) => {
    const latitudeDeg = Math.abs(basin.latitudeAt(point.yKm));
    return latitudeDeg >= WARM_DEG.from && latitudeDeg <= WARM_DEG.to && basin.isWaterAt(point);
  };
  const back = pathFrom(plan, -1);
  const path = [plan, ...times(steps, back)];
  let birth = path.findLastIndex(isWarmSea);
  while (birth < 0 && path.length <= MOST_DAYS_BEFORE * STEPS_A_DAY) {
    path.push(back());
    if (isWarmSea(at(path, path.length - 1))) birth = path.length - 1;
  }
  if (birth < 0) birth = path.slice(0, steps + 1).findLastIndex(basin.isWaterAt);
  return path.slice(0, birth + 1).reverse();
}

/** The points up to and including the plan's own. */
function approachOf(plan: Plan, lifeSteps: number): Point[] {
  if (plan.origin === 'at') return [plan];
  if (plan.origin === 'over') return [plan, ...times(4 * STEPS_A_DAY, pathFrom(plan, -1))].reverse();
  return pathToBirth(plan, Math.floor(unit(mix(plan.key, AGE)) * lifeSteps * 0.65));
}

/** Empty where there is no sea for it to form on. */
export function naturalTrack(plan: Plan): Fix[] {
  const { basin, size } = plan;
  const ordered = plan.origin !== 'seed';
  const lifeSteps = Math.ceil((plan.days ?? draw(plan, SPREADS.lifeDays)) * STEPS_A_DAY);
  const approach = approachOf(plan, lifeSteps);
  if (approach.length === 0) return [];
  const planned = approach.length - 1;
  const last = planned + (ordered ? lifeSteps : Math.max(lifeSteps - planned, STEPS_A_DAY));
  const path = [...approach, ...times(last - planned, pathFrom(plan, 1))];

  const drawnKmh = GALE_KMH + draw(plan, SPREADS.overGaleKmh);
  const peakKmh = plan.windKmh ?? (ordered ? Math.max(drawnKmh, ORDERED_LEAST_KMH) : drawnKmh * basin.vigour);
  const [grown, waning] = ordered ? [planned, lerp(planned, last, 0.4)] : [0.5 * last, 0.6 * last];
  const bandKm = size ? SIZES[size].bandHexes * HEX_KM : draw(plan, SPREADS.bandKm);
  const eyeKm = plan.eyeHexes ? (plan.eyeHexes - 0.5) * HEX_KM : draw(plan, SPREADS.eyeKm);

  const fixes: Fix[] = [];
  let ashore = 0;
  let landfallKmh = 0;
  for (const [step, point] of path.entries()) {
    const growth = step < grown ? smoothstep(0, grown, step) : smoothstep(last, waning, step);
    const cold = ordered ? 0 : smoothstep(33, 50, Math.abs(basin.latitudeAt(point.yKm)));
    const seaKmh = lerp(Math.min(FORMING_KMH, peakKmh), peakKmh, growth * (1 - 0.6 * cold));
    const onLand = !basin.isWaterAt(point) && !(ordered && step <= planned);
    ashore = clamp(ashore + (onLand ? 1 : -0.5), 0, ASHORE.length - 1);
    if (!onLand) landfallKmh = seaKmh;
    const spread = size ? 1 : lerp(0.7, 1.25, step / last);
    // Its bands gather in its first step and melt away in its last, so that nobody's sky changes at a stroke.
    const ending = step === last || ashore === ASHORE.length - 1;
    const formed = ending || (step === 0 && plan.origin !== 'at') ? 0.3 : 1;
    fixes.push({
      hour: plan.hour + (step - planned) * STEP_HOURS,
      xKm: round(point.xKm),
      yKm: round(point.yKm),
      windKmh: round(landfallKmh * at(ASHORE, Math.floor(ashore))),
      eyeKm: round(eyeKm),
      bandKm: round(bandKm * spread * formed),
    });
    if (ending) break;
  }
  return fixes;
}
