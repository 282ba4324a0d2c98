/** The day's dice, from "OED Wilderness Rules Draft: Weather Events". The GM's own are used first. */
import { type Dice, RecordedDice } from '../../core/dice.ts';
import { ENCOUNTER_WORDS, rollEncounter, rollLightning, rollLost } from '../../weather/events/rule.ts';
import { write } from '../logbook.ts';
import type { Stage } from './state.ts';

/** Rolls with the faces that the GM has given, and strikes off those that it uses. */
function withOwn<T>({ state, dice }: Stage, own: 'lostDice' | 'encounterDice', roll: (dice: Dice) => T): T {
  if (state[own].length === 0) return roll(dice);
  const recorded = new RecordedDice(dice.key, state[own]);
  const result = roll(recorded);
  state[own] = state[own].slice(recorded.steps.filter((step) => step.dice).length);
  if (dice instanceof RecordedDice) dice.steps.push(...recorded.steps);
  return result;
}

export function checkLost(stage: Stage): void {
  const { state } = stage;
  const { lostInSix } = state;
  if (lostInSix === 0) return;
  state.lostInSix = 0;
  state.stray = withOwn(stage, 'lostDice', (dice) => rollLost(dice, lostInSix)) ?? 0;
  write(stage, 'dice', state.stray > 0 ? 'They lose their way, and do not know it.' : 'They keep their way.');
}

export function checkEncounter(stage: Stage): void {
  const encounter = withOwn(stage, 'encounterDice', (dice) => rollEncounter(dice, stage.state.pace === 0));
  const kind = encounter === 'none' ? 'dice' : encounter === 'encounter' ? 'encounter' : 'event';
  write(stage, kind, ENCOUNTER_WORDS[encounter]);
}

export function checkLightning(stage: Stage): void {
  const { state, march, dice } = stage;
  const strike = state.lightningPct > 0 ? rollLightning(dice, march.size, state.lightningPct) : undefined;
  if (!strike) return;
  state.damage += strike.damage;
  write(
    stage,
    'damage',
    `Lightning strikes number ${strike.victim} of the ${march.size}: ${strike.damage} damage, or ${strike.damageOnSave} on a save.`,
  );
}
