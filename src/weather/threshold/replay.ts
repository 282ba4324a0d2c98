/** Gives any day of a rule that has memory, the same whatever was asked before. */
import { mod } from '../../core/maths.ts';

const CHECKPOINT_DAYS = 64;
/** Two runs from different states take hundreds of days to agree, so all start afresh on the same rare days. */
const RESTART_DAYS = 55 * CHECKPOINT_DAYS;
const RECENT_DAYS = CHECKPOINT_DAYS;
/** About 1,400 years of them. */
const MOST_CHECKPOINTS = 8192;

/** Whether the rule forgets its yesterday on this day, as it does about once a decade. */
export const restartsOn = (day: number): boolean => mod(day, RESTART_DAYS) === 0;

/**
 * The state at the end of any day. Recent days are kept, and every 64th, so that few are replayed twice. `step` fills
 * in all of `today`, which may be an old day's object: so read what you need of a state before asking for another.
 */
export function createReplay<State>(
  blank: () => State,
  step: (day: number, yesterday: State, today: State) => void,
): (day: number) => State {
  const fresh = blank();
  const recentDays = new Float64Array(RECENT_DAYS).fill(NaN);
  const recent = new Array<State | undefined>(RECENT_DAYS).fill(undefined);
  const checkpoints = new Map<number, State>();

  function recall(day: number): State | undefined {
    if (day % CHECKPOINT_DAYS === 0) return checkpoints.get(day);
    const slot = day & (RECENT_DAYS - 1);
    return recentDays[slot] === day ? recent[slot] : undefined;
  }

  function roomFor(day: number): State {
    if (day % CHECKPOINT_DAYS === 0) {
      if (checkpoints.size >= MOST_CHECKPOINTS) checkpoints.clear();
      const state = blank();
      checkpoints.set(day, state);
      return state;
    }
    const slot = day & (RECENT_DAYS - 1);
    recentDays[slot] = day;
    return (recent[slot] ??= blank());
  }

  function replayTo(day: number): State {
    const restart = day - mod(day, RESTART_DAYS);
    let next = day;
    let known: State | undefined;
    while (next > restart && (known = recall(next - 1)) === undefined) next--;
    let state = known ?? fresh;
    for (; next <= day; next++) {
      const yesterday = state;
      state = roomFor(next);
      step(next, yesterday, state);
    }
    return state;
  }

  return (day) => recall(day) ?? replayTo(day);
}
