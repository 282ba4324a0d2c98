import type { Point } from '../core/plane.ts';
import type { Birth } from './birth.ts';
import { BLOCK_DAYS, type Sower } from './births.ts';
import { MOST_DAYS_AFTER, MOST_DAYS_BEFORE } from './plan.ts';
import type { Sweep } from './sweep.ts';

const NONE: readonly Sweep[] = [];
/** Powers of two. */
const KEPT = { blocks: 16, days: 4 };

/** Adds the day's sweeps to a list, and brings `nextDay` forward to the first on which another birth might blow. */
function gather(births: readonly Birth[], day: number, sweeps: Sweep[], nextDay: number): number {
  for (const birth of births) {
    const sweep = birth.sweepOn(day);
    if (sweep !== undefined) sweeps.push(sweep);
    else if (birth.firstDay > day && birth.firstDay < nextDay) nextDay = birth.firstDay;
  }
  return nextDay;
}

/** One basin's storms, day by day. A day's are found among the births near it, with no replay. */
export class Sky {
  private readonly sowers: readonly Sower[];
  private readonly placed: readonly Birth[];
  private readonly over: Point | undefined;
  private readonly blocks: ({ block: number; births: Birth[] } | undefined)[] = [];
  private readonly days: ({ day: number; sweeps: readonly Sweep[] } | undefined)[] = [];
  /** A run of days that is known to have no storm. Most days are answered from this alone. */
  private quietFrom = 0;
  private quietUntil = 0;

  constructor(sowers: readonly Sower[], placed: readonly Birth[], over?: Point) {
    this.sowers = sowers;
    this.placed = placed;
    this.over = over;
  }

  /** The same sky, less most of the storms that never touch one point. */
  narrowedTo(point: Point): Sky {
    return new Sky(
      this.sowers.filter(({ reaches }) => reaches(point)),
      this.placed,
      point,
    );
  }

  sweepsOn(day: number): readonly Sweep[] {
    if (day >= this.quietFrom && day < this.quietUntil) return NONE;
    const kept = this.days[day & (KEPT.days - 1)];
    return kept?.day === day ? kept.sweeps : this.find(day);
  }

  private find(day: number): readonly Sweep[] {
    const lastBlock = Math.floor((day + MOST_DAYS_BEFORE) / BLOCK_DAYS);
    const sweeps: Sweep[] = [];
    let nextDay = (lastBlock + 1) * BLOCK_DAYS - MOST_DAYS_BEFORE;
    const firstBlock = Math.floor((day - MOST_DAYS_AFTER) / BLOCK_DAYS);
    for (let block = firstBlock; block <= lastBlock; block++)
      nextDay = gather(this.birthsIn(block), day, sweeps, nextDay);
    nextDay = gather(this.placed, day, sweeps, nextDay);

    if (sweeps.length > 0) this.days[day & (KEPT.days - 1)] = { day, sweeps };
    else {
      this.quietFrom = day === this.quietUntil ? this.quietFrom : day;
      this.quietUntil = nextDay;
    }
    return sweeps;
  }

  private birthsIn(block: number): readonly Birth[] {
    const slot = block & (KEPT.blocks - 1);
    let kept = this.blocks[slot];
    if (kept?.block !== block) {
      this.blocks[slot] = kept = { block, births: [] };
      for (const { sow } of this.sowers) sow(block, kept.births, this.over);
    }
    return kept.births;
  }
}
