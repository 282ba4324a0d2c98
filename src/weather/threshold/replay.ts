/** Gives any day of a rule that has memory, the same whatever was asked before. */
import { mod } from '../../core/maths.ts';

/** The days kept, and the days between checkpoints. A power of two. */
const RECENT_DAYS = 64;
/** Days are stepped to the end of a run of this many, which is quicker than one at a time. A power of two. */
const RUN_DAYS = 16;
/** Two runs from different states take hundreds of days to agree, so all start afresh on the same rare days. */
const RESTART_DAYS = 5 * RECENT_DAYS;
/** About 1,400 years of them. */
const MOST_CHECKPOINTS = 8192;

const slotOf = (day: number): number => day & (RECENT_DAYS - 1);

/** Whether the rule forgets its yesterday on this day. */
export const restartsOn = (day: number): boolean => slotOf(day) === 0 && mod(day, RESTART_DAYS) === 0;

export interface Stepping<State> {
  /** The day before the first. */
  blank(): State;
  /** Fills in all of `today`, which may be an old day's object. */
  step(day: number, yesterday: State, today: State): void;
}

/** Recent days are kept, and every 64th, so that few are replayed twice. */
export class Replay<State> {
  /** Each slot starts with a day that is not its own. */
  private readonly recentDays = new Int32Array(RECENT_DAYS).fill(1, 0, 1);
  private readonly recent = new Array<State | undefined>(RECENT_DAYS).fill(undefined);
  private readonly checkpoints = new Map<number, State>();
  private readonly rule: Stepping<State>;

  constructor(rule: Stepping<State>) {
    this.rule = rule;
  }

  /** The state at the end of a day. Read what you need of it before asking for another. */
  on(day: number): State {
    return this.recall(day) ?? this.replayTo(day);
  }

  private replayTo(day: number): State {
    let next = day;
    let known: State | undefined;
    while (!restartsOn(next) && (known = this.recall(next - 1)) === undefined) next--;
    let wanted = known ?? this.rule.blank();
    for (let yesterday = wanted; next <= (day | (RUN_DAYS - 1)); next++) {
      const today = this.roomFor(next);
      this.rule.step(next, yesterday, today);
      if (next === day) wanted = today;
      yesterday = today;
    }
    return wanted;
  }

  /** The yesterday that a day carries on from. */
  before(day: number): State {
    return restartsOn(day) ? this.rule.blank() : this.on(day - 1);
  }

  private recall(day: number): State | undefined {
    const slot = slotOf(day);
    if (this.recentDays[slot] === day) return this.recent[slot];
    return slot === 0 ? this.checkpoints.get(day) : undefined;
  }

  private roomFor(day: number): State {
    const slot = slotOf(day);
    this.recentDays[slot] = day;
    const old = this.recent[slot];
    return old === undefined || slot === 0 ? this.newRoomFor(day) : old;
  }

  private newRoomFor(day: number): State {
    const state = (this.recent[slotOf(day)] = this.rule.blank());
    if (this.checkpoints.size >= MOST_CHECKPOINTS) this.checkpoints.clear();
    if (slotOf(day) === 0) this.checkpoints.set(day, state);
    return state;
  }
}
