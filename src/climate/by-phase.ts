/** The year's eighths, twelfths and 48ths all fall exactly on steps. */
const SLOTS = 384;

/** Remembers a function of the season phase, in steps of about an Earth day, each worked out on first use. */
export function byPhase<T extends object>(compute: (seasonPhase: number) => T): (seasonPhase: number) => T {
  let slots: (T | undefined)[] | undefined;
  return (seasonPhase) => {
    const slot = Math.floor(seasonPhase * SLOTS + 0.5) % SLOTS;
    slots ??= new Array<T | undefined>(SLOTS);
    return (slots[slot] ??= compute(slot / SLOTS));
  };
}
