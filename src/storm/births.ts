/** Which storms there are: the seed's, sown a block of days at a time, and the GM's. */
import { InputError, within } from '../core/errors.ts';
import { bell, keyOf, mix, unit } from '../core/hash.ts';
import { hypot, round } from '../core/maths.ts';
import { kmBetween, type Point } from '../core/plane.ts';
import { pow } from '../core/portable.ts';
import { rollsDice, type Region } from '../map/site.ts';
import { basinsOf, type Basin, type Cell } from './basin.ts';
import { Birth } from './birth.ts';
import type { StormContext } from './context.ts';
import { hexTrack } from './hex-track.ts';
import { stormName } from './names.ts';
import { naturalTrack } from './natural-track.ts';
import { MOST_DAYS_AFTER, MOST_DAYS_BEFORE, MOST_PLACED_DAYS, reachKm, type Plan } from './plan.ts';
import { rainPctIn } from './rainfall.ts';
import { briskness, isWintry, meanShare, peakOf, usualHeading, type StormSeason } from './season.ts';
import type { PlacedStormSpec, StormRules, StormsSpec } from './spec.ts';
import type { Storm } from './storm.ts';
import { timeOf } from './when.ts';

export const BLOCK_DAYS = 128;

const HEADING_SD_DEG = 18;
const [SOWN, EAST, NORTH, HOUR, HEADING] = [keyOf('storm.sown'), 1, 2, 3, 4];

export interface Sower {
  /** Whether any of its storms could touch the point. */
  readonly reaches: (point: Point) => boolean;
  /** Adds the births of one block of days. Given `over`, each has only the days on which it is near that point. */
  readonly sow: (block: number, births: Birth[], over: Point | undefined) => void;
}

const rulesIn = (region: Region): StormRules => (rollsDice(region) ? 'hex' : 'natural');

function drawStorm(plan: Plan, name: string, rules: StormRules, changing = false): Storm | undefined {
  const { basin, clockwise, rainPct } = plan;
  const fixes = rules === 'hex' ? hexTrack(plan, changing) : naturalTrack(plan);
  const shape = rules === 'hex' ? basin.tops : 'round';
  return fixes.length > 1 ? { name, basin: basin.id, shape, clockwise, rainPct, fixes } : undefined;
}

/**
 * Sows one cell. Under `natural` any day can bring a storm. Under a dice system only the extreme result can, and a
 * share of those does. One draw gives the wait for the next likely day, so a quiet block costs one hash.
 */
export function sower(
  context: StormContext,
  spec: StormsSpec,
  basin: Basin,
  cell: Cell,
  season: StormSeason,
): Sower {
  const { seed, calendar, mirrored } = context;
  const { site } = cell;
  const { extreme } = context.systemOf(site.region);
  const rules = rulesIn(site.region);
  const daysBefore = rules === 'hex' ? 0 : MOST_DAYS_BEFORE;
  const perDay = ((spec.perYear ?? site.climate.storms.perYear) * cell.share) / calendar.meanYearDays;
  const extremeShare = extreme ? meanShare(extreme, season) : 1;
  const missed = 1 - Math.min((perDay * peakOf(season)) / extremeShare, 1);
  const quiet = pow(missed, BLOCK_DAYS);
  const cellKey = mix(seed ^ SOWN, cell.key);

  function stormOn(day: number, key: number, over: Point | undefined): Storm | undefined {
    const xKm = round(cell.xKm + (unit(mix(key, EAST)) - 0.5) * cell.widthKm);
    const yKm = round(cell.yKm + (unit(mix(key, NORTH)) - 0.5) * cell.heightKm);
    if (over && kmBetween({ xKm, yKm }, over) > reachKm(rules)) return undefined;
    const latitudeDeg = basin.latitudeAt(yKm);
    // A GM who asks for the post's storms gets them in any latitude.
    const asked = rules === 'hex' && spec.perYear !== undefined;
    const wintry = !asked && isWintry(site.latitudeDeg, calendar.seasonPhase(day, site.latitudeDeg));
    const plan: Plan = {
      key,
      basin,
      origin: 'seed',
      hour: day * 24 + Math.floor(unit(mix(key, HOUR)) * 24),
      xKm,
      yKm,
      headingDeg:
        (spec.headingDeg ?? usualHeading(site.climate, latitudeDeg, mirrored)) +
        HEADING_SD_DEG * bell(mix(key, HEADING)),
      clockwise: latitudeDeg < 0 !== mirrored,
      wintry,
      rainPct: rainPctIn(site.climate, rules, wintry),
    };
    return drawStorm(plan, stormName(day + (cellKey >>> 8)), rules, spec.changing);
  }

  const birthOn = (day: number, key: number, over: Point | undefined) =>
    new Birth(day - daysBefore, day + MOST_DAYS_AFTER, () => stormOn(day, key, over), over);

  function sow(block: number, births: Birth[], over: Point | undefined): void {
    let key = mix(cellKey, block);
    let wait = unit(key);
    if (wait < quiet) return;
    const firstDay = block * BLOCK_DAYS;
    const firstPhase = calendar.seasonPhase(firstDay, site.latitudeDeg);
    const { seasonYearDays } = calendar;
    for (let gone = 0, allMissed = 1; gone < BLOCK_DAYS; gone++) {
      allMissed *= missed;
      if (wait < allMissed) continue;
      const day = firstDay + gone;
      allMissed = 1;
      key = mix(key, day);
      wait = unit(key);
      // The wait is settled by the key's top bits, so its bottom ones are a draw of their own.
      const inSeason = unit(key << 16) < briskness(season, firstPhase + gone / seasonYearDays);
      if (inSeason && (extreme?.on(day) ?? true)) births.push(birthOn(day, mix(key, SOWN), over));
    }
  }

  const cellReachKm = reachKm(rules) + hypot(cell.widthKm, cell.heightKm) / 2 + 1;
  return { sow, reaches: (point) => kmBetween(cell, point) <= cellReachKm };
}

/** A placed storm is the same under every seed. It keeps its region's rules unless it names others. */
export function placedBirth(context: StormContext, spec: StormsSpec, placed: PlacedStormSpec) {
  const { calendar, geography, mirrored } = context;
  const { date, hour, at, over, name, rules, headingDeg, ...traits } = placed;
  if (at !== undefined && over !== undefined)
    throw new InputError('a storm either forms at a place or passes over one. Give at or over, not both.');
  const origin = at === undefined ? 'over' : 'at';
  const where = at ?? over;
  const site = where === undefined ? geography.home : within([origin], () => geography.site(where));
  const time = timeOf({ date, hour: hour ?? (origin === 'over' ? calendar.hoursPerDay / 2 : 0) }, calendar);
  const plan: Plan = {
    ...traits,
    key: mix(site.key, round(time * 24)),
    basin: basinsOf(geography)(site),
    origin,
    hour: round(time * 24),
    xKm: site.xKm,
    yKm: site.yKm,
    headingDeg: headingDeg ?? spec.headingDeg ?? usualHeading(site.climate, site.latitudeDeg, mirrored),
    rainPct: 100,
    clockwise: site.latitudeDeg < 0 !== mirrored,
  };
  const ruleSet = rules ?? rulesIn(site.region);
  const draw = () => drawStorm(plan, name ?? stormName(plan.key), ruleSet, spec.changing);
  const day = Math.floor(time);
  return { basin: plan.basin, birth: new Birth(day - MOST_DAYS_BEFORE, day + MOST_PLACED_DAYS + 1, draw) };
}
