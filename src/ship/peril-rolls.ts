/** The rules that harm a ship, for `roll`. */
import { forceOf } from '../core/beaufort.ts';
import { mean, round1, round2 } from '../core/maths.ts';
import { M_PER_FT } from '../core/units.ts';
import { defineRule, type RollRule } from '../weather/roll-rule.ts';
import { leewayKmh, rollAnchor } from './drift.ts';
import {
  capsizePct,
  capsizes,
  dismastPct,
  losesMast,
  rollBreakingSea,
  rollGreatWave,
  rollGrounding,
} from './perils.ts';
import type { ShipTypes } from './presets.ts';
import { BUILD, SHIP, shipAsked, speedWords, WIND, windAsked } from './roll-inputs.ts';
import { damageDice, resistanceOf, rollWindDamage } from './wind-damage.ts';

const FURLED = { furled: { kind: 'flag', help: 'Her sails are furled' } } as const;

const windDamageRule = (types: ShipTypes) =>
  defineRule({
    id: 'wind-damage',
    help: 'Half an hour’s damage to a ship from the wind',
    dice: 'the damage d6s, if they can beat her resistance',
    inputs: { ...SHIP, ...WIND, ...FURLED, ...BUILD },
    run(answers, dice) {
      const { ship } = shipAsked(answers, types);
      const { force } = forceOf(windAsked(answers));
      const d6s = damageDice(ship, ship.masts, force);
      const resistance = resistanceOf(ship);
      const damage = rollWindDamage(dice, ship, ship.masts, force, answers.furled);
      return {
        text: `Force ${force}: ${d6s}d6${answers.furled ? ', a tenth of it furled,' : ''} against resistance ${resistance}. She takes ${damage || 'no'} damage.`,
        values: { beaufort: force, damageDice: d6s, resistance, damage },
      };
    },
  });

const galeRule = (types: ShipTypes) =>
  defineRule({
    id: 'gale',
    help: 'Half an hour’s checks for a ship from force 9: capsizing, lost masts, breaking seas (house rules)',
    dice: 'd% to capsize, d% for a mast, d20 for a breaking sea, then its damage d6s',
    inputs: {
      ...SHIP,
      ...WIND,
      ...FURLED,
      beamOn: { kind: 'flag', help: 'She lies beam-on to the sea' },
      sea: {
        kind: 'number',
        least: 0,
        most: 40,
        unit: 'm',
        help: 'The sea’s height, if not the Beaufort scale’s',
      },
      ...BUILD,
    },
    run(answers, dice) {
      const { ship } = shipAsked(answers, types);
      const { force, wavesFt } = forceOf(windAsked(answers));
      const posture = { masts: ship.masts, furled: answers.furled, beamOn: answers.beamOn };
      const capsized = capsizes(dice, ship, force, posture);
      const mastLost = !capsized && losesMast(dice, ship, force, posture);
      const heightM = answers.sea ?? mean(wavesFt) * M_PER_FT;
      const damage = capsized ? 0 : rollBreakingSea(dice, ship, force, heightM, answers.beamOn);
      const chances = {
        capsizePct: round2(capsizePct(ship, force, posture)),
        mastPct: round2(dismastPct(ship, force, posture)),
      };
      const harms = [
        capsized && 'She capsizes.',
        mastLost && 'A mast goes by the board.',
        damage > 0 && `A sea breaks aboard: ${damage} hull damage.`,
      ];
      return {
        text: `Force ${force}: ${chances.capsizePct}% to capsize, ${chances.mastPct}% to lose a mast. ${harms.filter(Boolean).join(' ') || 'She rides it out.'}`,
        values: { beaufort: force, ...chances, capsized, mastLost, damage },
      };
    },
  });

const HOLDING_WORDS = { holds: 'The anchor holds.', drags: 'The anchor drags.', parts: 'The cable parts.' };

const anchorRule = defineRule({
  id: 'anchor',
  help: 'Half an hour at anchor, or lying to a sea anchor (house rule)',
  dice: 'd% to part from force 10, d% to drag from force 8',
  inputs: WIND,
  run(answers, dice) {
    const windKmh = windAsked(answers);
    const result = rollAnchor(dice, forceOf(windKmh).force);
    const driftKmh = leewayKmh(windKmh, result === 'holds');
    return {
      text: `${HOLDING_WORDS[result]} In deep water she drifts at ${speedWords(driftKmh)}.`,
      values: { result, driftKmh: round2(driftKmh) },
    };
  },
});

const groundingRule = defineRule({
  id: 'grounding',
  help: 'Half an hour’s damage to a ship that is driven ashore (house rule)',
  dice: 'the damage d6s',
  inputs: WIND,
  run(answers, dice) {
    const damage = rollGrounding(dice, forceOf(windAsked(answers)).force);
    return { text: `She strikes, and takes ${damage || 'no'} hull damage.`, values: { damage } };
  },
});

const waveStrikeRule = (types: ShipTypes) =>
  defineRule({
    id: 'wave-strike',
    help: 'What a rogue wave, or a tsunami in harbour, does to a ship (house rule)',
    dice: '3d6 for each metre, then d% to capsize',
    inputs: {
      ...SHIP,
      height: { kind: 'number', least: 0, most: 60, usual: 12, unit: 'm', help: 'The wave’s height' },
    },
    run(answers, dice) {
      const values = rollGreatWave(dice, shipAsked(answers, types).ship, answers.height);
      return {
        text: `A wave of ${round1(answers.height)} m does ${values.damage || 'no'} hull damage${values.capsized ? ', and rolls her over' : ''}.`,
        values,
      };
    },
  });

export const perilRules = (types: ShipTypes): RollRule[] => [
  windDamageRule(types),
  galeRule(types),
  anchorRule,
  groundingRule,
  waveStrikeRule(types),
];
