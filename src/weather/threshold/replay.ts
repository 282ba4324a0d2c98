/** Gives any day of a rule that has memory, the same whatever was asked before. */
import { mod } from '../../core/maths.ts';

const CHECKPOINT_DAYS = 64;
/** Two runs from different states take hundreds of days to agree, so all start afresh on the same rare days. */
const RESTART_DAYS = 55 * CHECKPOINT_DAYS;
const RECENT_DAYS = 256;
/** About 1,400 years of them. */
const MOST_CHECKPOINTS = 8192;

/** Whether the rule forgets its yesterday on this day, as it does about once a decade. */
export const restartsOn = (day: number): boolean => mod(day, RESTART_DAYS) === 0;

/** The state at the end of any day. Recent days are kept, and every 64th, so that few are replayed twice. */
export function createReplay<State>(
  step: (day: number, yesterday: State | undefined) => State,
): (day: number) => State {
  const recentDays = new Array<number>(RECENT_DAYS).fill(NaN);
  const recent = new Array<State | undefined>(RECENT_DAYS).fill(undefined);
  const checkpoints = new Map<number, State>();

  function recall(day: number): State | undefined {
    const slot = day & (RECENT_DAYS - 1);
    if (recentDays[slot] === day) return recent[slot];
    return day % CHECKPOINT_DAYS === 0 ? checkpoints.get(day) : undefined;
  }

  function keep(day: number, state: State): State {
    const slot = day & (RECENT_DAYS - 1);
    recentDays[slot] = day;
    recent[slot] = state;
    if (day % CHECKPOINT_DAYS !== 0) return state;
    if (checkpoints.size >= MOST_CHECKPOINTS) checkpoints.clear();
    checkpoints.set(day, state);
    return state;
  }

  function replayTo(day: number): State {
    const restart = day - mod(day, RESTART_DAYS);
    let first = day;
    let state: State | undefined;
    while (first > restart && (state = recall(first - 1)) === undefined) first--;
    for (; first < day; first++) state = keep(first, step(first, state));
    return keep(day, step(day, state));
  }

  return (day) => recall(day) ?? replayTo(day);
}
