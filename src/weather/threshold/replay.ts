/** Gives any day of a rule that has memory, the same whatever was asked before. */
import { mod } from '../../core/maths.ts';

/** Days are stepped to the end of a run of this many, which is quicker than one at a time. A power of two. */
const RUN_DAYS = 16;
const RECENT_DAYS = 4 * RUN_DAYS;
/** Two runs from different states take hundreds of days to agree, so all start afresh on the same days. */
const RESTART_DAYS = 20 * RUN_DAYS;

const slotOf = (day: number): number => day & (RECENT_DAYS - 1);

/** Whether the rule forgets its yesterday on this day. */
export const restartsOn = (day: number): boolean =>
  (day & (RUN_DAYS - 1)) === 0 && mod(day, RESTART_DAYS) === 0;

export interface Stepping<State> {
  /** The day before the first. */
  blank(): State;
  /** Fills in all of `today`, which may be an old day's object. */
  step(day: number, yesterday: State, today: State): void;
}

export class Replay<State> {
  /** Each slot starts with a day that is not its own. */
  private readonly recentDays = new Int32Array(RECENT_DAYS).fill(1, 0, 1);
  private readonly recent = new Array<State | undefined>(RECENT_DAYS).fill(undefined);
  private readonly rule: Stepping<State>;

  constructor(rule: Stepping<State>) {
    this.rule = rule;
  }

  /** The state at the end of a day. Read what you need of it before asking for another. */
  on(day: number): State {
    return this.recall(day) ?? this.replayTo(day);
  }

  /** The yesterday that a day carries on from. */
  before(day: number): State {
    return restartsOn(day) ? this.rule.blank() : this.on(day - 1);
  }

  private recall(day: number): State | undefined {
    return this.recentDays[slotOf(day)] === day ? this.recent[slotOf(day)] : undefined;
  }

  private replayTo(day: number): State {
    const { rule, recent, recentDays } = this;
    let next = day;
    let known: State | undefined;
    while (!restartsOn(next) && (known = this.recall(next - 1)) === undefined) next--;
    let wanted = known ?? rule.blank();
    for (let yesterday = wanted; next <= (day | (RUN_DAYS - 1)); next++) {
      const today = (recent[slotOf(next)] ??= rule.blank());
      recentDays[slotOf(next)] = next;
      rule.step(next, yesterday, today);
      if (next === day) wanted = today;
      yesterday = today;
    }
    return wanted;
  }
}
