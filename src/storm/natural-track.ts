/** A real cyclone's life: it forms over warm sea, grows, and dies of age, cold water or land. */
import { bell, keyOf, mix, unit } from '../core/hash.ts';
import { at, times } from '../core/lists.ts';
import { clamp, lerp, round, smoothstep } from '../core/maths.ts';
import type { Point } from '../core/plane.ts';
import { exp } from '../core/portable.ts';
import { HEX_KM, SIZES } from './hex-rules.ts';
import { Path, STEP_HOURS } from './natural-path.ts';
import { isSpentAt, MOST_DAYS_AFTER, MOST_DAYS_BEFORE, type Plan } from './plan.ts';
import type { Fix } from './storm.ts';

/** Log-normal. The cyclone's are fitted to Atlantic and West Pacific best tracks; the gale's are a house rule. */
// prettier-ignore
const SPREADS = {
  lifeDays:    { key: keyOf('storm.days'), cyclone: 6.5, gale: 3.5, sigma: 0.5,  mostTimes: 2.7 },
  overGaleKmh: { key: keyOf('storm.peak'), cyclone: 62,  gale: 28,  sigma: 0.7,  mostTimes: 3.5 },
  bandKm:      { key: keyOf('storm.band'), cyclone: 135, gale: 130, sigma: 0.4,  mostTimes: 2.3 },
  eyeKm:       { key: keyOf('storm.eye'),  cyclone: 26,  gale: 0,   sigma: 0.35, mostTimes: 2.3 },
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

function draw(plan: Plan, { key, cyclone, gale, sigma, mostTimes }: (typeof SPREADS)['bandKm']): number {
  return (plan.wintry ? gale : cyclone) * Math.min(exp(sigma * bell(mix(plan.key, key))), mostTimes);
}

const pointOf = ({ xKm, yKm }: Plan): Point => ({ xKm, yKm });

const pointsOn = (path: Path, plan: Plan, steps: number): Point[] =>
  times(steps + 1, (step) => (step === 0 ? pointOf(plan) : path.next()));

/** The path to a plan's point from where it can form, about `steps` back. Empty if there is no such sea. */
function pathFromBirth(plan: Plan, steps: number): Point[] {
  const { basin, wintry } = plan;
  const canForm = (point: Point) => {
    const latitudeDeg = Math.abs(basin.latitudeAt(point.yKm));
    const warm = latitudeDeg >= WARM_DEG.from && latitudeDeg <= WARM_DEG.to;
    return (wintry || warm) && !isSpentAt(plan, 'natural', point) && basin.isWaterAt(point);
  };
  const back = new Path(plan, -1);
  const path = pointsOn(back, plan, steps);
  let birth = path.findLastIndex(canForm);
  while (birth < 0 && path.length <= MOST_DAYS_BEFORE * STEPS_A_DAY) {
    path.push(back.next());
    if (canForm(at(path, path.length - 1))) birth = path.length - 1;
  }
  return path.slice(0, birth + 1).reverse();
}

/** The points up to and including the plan's own. */
function approachOf(plan: Plan, lifeSteps: number): Point[] {
  if (plan.origin === 'at') return [pointOf(plan)];
  if (plan.origin === 'over') return pointsOn(new Path(plan, -1), plan, 4 * STEPS_A_DAY).reverse();
  return pathFromBirth(plan, Math.floor(unit(mix(plan.key, AGE)) * lifeSteps * 0.65));
}

function peakKmhOf(plan: Plan): number {
  const drawnKmh = GALE_KMH + draw(plan, SPREADS.overGaleKmh);
  return (
    plan.windKmh ??
    (plan.origin === 'seed' ? drawnKmh * plan.basin.vigour : Math.max(drawnKmh, ORDERED_LEAST_KMH))
  );
}

/** Gives the wind that a storm would have at each step if it met no land. The GM's is at its height as planned. */
function windAtSea(plan: Plan, planned: number, last: number): (step: number, point: Point) => number {
  const ordered = plan.origin !== 'seed';
  const peakKmh = peakKmhOf(plan);
  const [grown, waning] = ordered ? [planned, lerp(planned, last, 0.4)] : [0.5 * last, 0.6 * last];
  return (step, { yKm }) => {
    const growth = step < grown ? smoothstep(0, grown, step) : smoothstep(last, waning, step);
    const cold = ordered || plan.wintry ? 0 : smoothstep(33, 50, Math.abs(plan.basin.latitudeAt(yKm)));
    return lerp(Math.min(FORMING_KMH, peakKmh), peakKmh, growth * (1 - 0.6 * cold));
  };
}

/** Empty where there is no sea for it to form on. */
export function naturalTrack(plan: Plan): Fix[] {
  const { basin, size, origin } = plan;
  const lifeSteps = Math.ceil(
    (plan.days ?? Math.min(draw(plan, SPREADS.lifeDays), MOST_DAYS_AFTER)) * STEPS_A_DAY,
  );
  const approach = approachOf(plan, lifeSteps);
  if (approach.length === 0) return [];
  const planned = approach.length - 1;
  const last = planned + (origin === 'seed' ? Math.max(lifeSteps - planned, STEPS_A_DAY) : lifeSteps);
  const onward = new Path(plan, 1);
  const seaKmhAt = windAtSea(plan, planned, last);
  const bandKm = size ? SIZES[size].bandHexes * HEX_KM : draw(plan, SPREADS.bandKm);
  const { eyeHexes = size && 1 } = plan;
  const eyeKm = round(eyeHexes ? (eyeHexes - 0.5) * HEX_KM : draw(plan, SPREADS.eyeKm));

  const fixes: Fix[] = [];
  let ashore = 0;
  let landfallKmh = 0;
  for (let step = 0, ending = false; !ending; step++) {
    const point = approach[step] ?? onward.next();
    const onLand = (origin === 'seed' || step > planned) && !basin.isWaterAt(point);
    ashore = clamp(ashore + (onLand ? 1 : -0.5), 0, ASHORE.length - 1);
    if (!onLand) landfallKmh = seaKmhAt(step, point);
    ending = step === last || ashore === ASHORE.length - 1 || isSpentAt(plan, 'natural', point);
    const spread = size ? 1 : lerp(0.7, 1.25, step / last);
    // Its bands gather in its first step and melt away in its last, so that nobody's sky changes at a stroke.
    const formed = ending || (step === 0 && origin !== 'at') ? 0.3 : 1;
    fixes.push({
      hour: plan.hour + (step - planned) * STEP_HOURS,
      xKm: round(point.xKm),
      yKm: round(point.yKm),
      windKmh: round(landfallKmh * (ASHORE[ashore | 0] ?? 0)),
      eyeKm,
      bandKm: round(bandKm * spread * formed),
    });
  }
  return fixes;
}
