/** Looking ahead for the weather that a scene needs. */
import { createMatcher } from '../effects/condition.ts';
import type { Condition } from '../effects/spec.ts';
import type { Site } from '../map/site.ts';
import type { World } from './world.ts';

/** Days running that all fit. */
export interface Spell {
  readonly day: number;
  days: number;
}

export interface Search {
  readonly site: Site;
  readonly fromDay: number;
  /** It gives up after this many. */
  readonly days: number;
  readonly mostSpells: number;
}

/** With one spell found, others are worth only this much more looking. */
const DAYS_AFTER_FIRST = 2000;
const DAYS_A_STEP = 250;

/** The next spells that fit. It yields the share of the days that it has looked at. */
export function* findSpells(world: World, condition: Condition, search: Search): Generator<number, Spell[]> {
  const { site, fromDay, days, mostSpells } = search;
  const hoursThatFit = createMatcher(condition, world);
  const spells: Spell[] = [];
  let endDay = fromDay + days;
  for (let day = fromDay; day < endDay; day++) {
    if ((day - fromDay) % DAYS_A_STEP === 0) yield (day - fromDay) / days;
    const last = spells.at(-1);
    const running = last !== undefined && last.day + last.days === day;
    if (!running && spells.length === mostSpells) break;
    if (hoursThatFit(world.day(day, site)).length === 0) continue;
    if (running) last.days++;
    else spells.push({ day, days: 1 });
    endDay = Math.min(endDay, day + DAYS_AFTER_FIRST);
  }
  return spells;
}
