/** Each ship rule by itself, for `roll`. */
import { beaufortOf } from '../core/beaufort.ts';
import { InputError } from '../core/errors.ts';
import { hypot, round, round1, round2 } from '../core/maths.ts';
import { KM_PER_NMI } from '../core/units.ts';
import { cosWhole, sinWhole } from '../core/whole-degrees.ts';
import { defineRule, type RollRule } from '../weather/roll-rule.ts';
import { hullPush } from './drift.ts';
import { rowingCapacityKg, rowingKmh, weightKg } from './oars.ts';
import { overspeedRisk, rollOverspeed } from './overspeed.ts';
import { perilRules } from './peril-rolls.ts';
import { mastsRigged } from './points.ts';
import type { ShipTypes } from './presets.ts';
import { ANGLE, SHIP, STATE, shipAsked, speedWords, WIND, windAsked } from './roll-inputs.ts';
import { arcsIn, leastForce, safeKmh, sailing, sailLimit, turnLengths, turnModeOf } from './sailing.ts';
import { bestAngle, madeGoodKmh, speedAt, tackingLossKm } from './tacking.ts';
import { damageDice, resistanceOf } from './wind-damage.ts';

/** The GM may place the wind anywhere within its compass point. */
const MOST_SHIFT_DEG = 11.25;

const offAstern = (angleDeg: number): number => 180 - Math.abs(180 - Math.abs(angleDeg));

const sailRule = (types: ShipTypes) =>
  defineRule({
    id: 'sail',
    help: 'How fast a ship sails in a wind, and what it risks',
    dice: 'none',
    inputs: {
      ...SHIP,
      ...WIND,
      ...ANGLE,
      shift: {
        kind: 'number',
        least: -MOST_SHIFT_DEG,
        most: MOST_SHIFT_DEG,
        usual: 0,
        help: 'Degrees that the GM adds to the angle',
      },
      ...STATE,
    },
    run(answers, dice) {
      const { ship, condition } = shipAsked(answers, types);
      const windKmh = windAsked(answers);
      const force = beaufortOf(windKmh);
      const { arc, becalmed, untrimmedKmh, speedKmh } = sailing(
        ship,
        condition,
        windKmh,
        offAstern(answers.angle + answers.shift),
      );
      const overPct = Math.max(0, round((100 * untrimmedKmh) / safeKmh(ship)) - 100);
      const risk = overspeedRisk(overPct);
      const d6s = damageDice(ship, mastsRigged(ship, condition), force);
      const resistance = resistanceOf(ship);
      for (const each of arcsIn(ship, condition))
        dice.say?.(`${each.name} to ${each.toDeg}°: ${round1(each.efficiencyPct)}% of the wind`);
      const sailPct = 100 * sailLimit(force);
      const sentences = [
        becalmed
          ? `Becalmed: it is force ${force}, and she needs ${leastForce(ship, condition)}.`
          : `The wind is ${arc.name} (${round1(arc.efficiencyPct)}%): she makes ${speedWords(speedKmh)}.`,
        sailPct < 100 && `In force ${force} she can carry ${sailPct > 0 ? `${sailPct}% of her` : 'no'} sail.`,
        overPct > 0 &&
          `Untrimmed she would make ${speedWords(untrimmedKmh)}, with a ${risk.chancePct}% chance of uprooting a mast every ${risk.everyMinutes} minutes.`,
        6 * d6s > resistance
          ? `Unless she furls, she takes ${d6s}d6 less ${resistance} every half hour.`
          : `The wind cannot harm her (${d6s}d6 against ${resistance}).`,
      ];
      return {
        text: sentences.filter(Boolean).join(' '),
        values: {
          ship: ship.name,
          beaufort: force,
          arc: arc.name,
          efficiencyPct: round2(arc.efficiencyPct),
          becalmed,
          sailPct,
          speedKmh: round2(speedKmh),
          untrimmedKmh: round2(untrimmedKmh),
          overspeed: { overPct, ...risk },
          damageDice: d6s,
          resistance,
        },
      };
    },
  });

const tackRule = (types: ShipTypes) =>
  defineRule({
    id: 'tack',
    help: 'What a ship makes good toward a mark to windward',
    dice: 'none',
    inputs: { ...SHIP, ...WIND, angle: { ...ANGLE.angle, usual: 180 }, ...STATE },
    run(answers) {
      const { ship, condition } = shipAsked(answers, types);
      const windKmh = windAsked(answers);
      const force = beaufortOf(windKmh);
      const drivingKmh = force < leastForce(ship, condition) ? 0 : windKmh * sailLimit(force);
      const polar = { arcs: arcsIn(ship, condition), drivingKmh, mostKmh: safeKmh(ship) };
      const steerDeg = bestAngle(polar, offAstern(answers.angle));
      const speedKmh = speedAt(polar, steerDeg);
      const goodKmh = madeGoodKmh(polar, offAstern(answers.angle));
      const lossM = round(1000 * tackingLossKm(ship.lengthM, turnModeOf(ship, condition), steerDeg));
      return {
        text:
          goodKmh > 0
            ? `She sails ${180 - steerDeg}° off the wind at ${speedWords(speedKmh)}, and makes good ${speedWords(goodKmh)}. Each tack costs ${lossM} m.`
            : `She can make nothing toward it under sail in force ${force}.`,
        values: { steerDeg, speedKmh: round2(speedKmh), madeGoodKmh: round2(goodKmh), tackLossM: lossM },
      };
    },
  });

const turnRule = (types: ShipTypes) =>
  defineRule({
    id: 'turn',
    help: 'The room that a ship needs to turn',
    dice: 'none',
    inputs: {
      ...SHIP,
      angle: { kind: 'number', least: 0, most: 360, usual: 90, help: 'The degrees that she turns through' },
      laden: STATE.laden,
    },
    run(answers) {
      const { ship, condition } = shipAsked(answers, types);
      const turnMode = turnModeOf(ship, condition);
      const lengths = turnLengths(turnMode, answers.angle);
      const distanceM = round(lengths * ship.lengthM);
      return {
        text: `At turn mode ${turnMode}, ${answers.angle}° takes ${round2(lengths)} of her lengths, or ${distanceM} m.`,
        values: { turnMode, lengths: round2(lengths), distanceM },
      };
    },
  });

const OVERSPEED_WORDS = {
  holds: 'The masts hold for this half hour.',
  uprooted: 'A mast is uprooted.',
  'broken-in-two': 'A mast is uprooted, and she breaks in two.',
};

const overspeedRule = defineRule({
  id: 'overspeed',
  help: 'Half an hour above a ship’s safe speed',
  dice: 'a d% for each check, then a d6 if a mast goes',
  inputs: {
    over: {
      kind: 'number',
      least: 0,
      most: 3000,
      help: 'The percentage by which she is over her safe speed',
    },
  },
  run({ over }, dice) {
    if (over === undefined)
      throw new InputError('say by what percentage she is over her safe speed (--over 20).');
    const risk = overspeedRisk(over);
    const result = rollOverspeed(dice, over);
    return {
      text: `${risk.chancePct}% every ${risk.everyMinutes} minutes. ${OVERSPEED_WORDS[result]}`,
      values: { ...risk, result },
    };
  },
});

const oarsRule = (types: ShipTypes) =>
  defineRule({
    id: 'oars',
    help: 'How fast a ship can be rowed',
    dice: 'none',
    inputs: {
      ship: { ...SHIP.ship, usual: 'galley' },
      rowers: { kind: 'number', least: 0, most: 10_000, whole: true, help: 'Rowers, if not her own crew' },
      carry: { kind: 'number', least: 0, most: 1e9, help: 'Each rower’s carrying capacity, in kg' },
      weight: { kind: 'number', least: 1, most: 1e9, help: 'The ship and her cargo, in kg' },
      laden: STATE.laden,
    },
    run(answers) {
      const asked = shipAsked(answers, types);
      const { rowers = asked.ship.rowers, carry = asked.ship.rowerKg, weight } = answers;
      const ship = { ...asked.ship, rowers, rowerKg: carry, ...(weight && { weightTonnes: weight / 1000 }) };
      const condition = weight ? { ...asked.condition, cargoTonnes: 0 } : asked.condition;
      const speedKmh = rowingKmh(ship, condition);
      const loads = { capacityKg: rowingCapacityKg(ship), weightKg: weightKg(ship, condition) };
      return {
        text: `${rowers} rowers can carry ${loads.capacityKg} kg, and she weighs ${loads.weightKg}: ${speedKmh > 0 ? `she makes ${speedWords(speedKmh)}` : 'she cannot be rowed'}.`,
        values: { ...loads, speedKmh: round2(speedKmh) },
      };
    },
  });

const driftRule = (types: ShipTypes) =>
  defineRule({
    id: 'drift',
    help: 'The push of a current on a ship’s hull',
    dice: 'none',
    inputs: {
      ...SHIP,
      knots: { kind: 'number', least: 0, most: 40, usual: 2, help: 'The current’s speed' },
      angle: { ...ANGLE.angle, help: 'Where the current comes from, in degrees from dead astern' },
    },
    run(answers) {
      const push = hullPush(shipAsked(answers, types).ship);
      const currentKmh = answers.knots * KM_PER_NMI;
      const aheadKmh = (currentKmh * cosWhole(answers.angle) * push.foreAndAftPct) / 100;
      const sidewaysKmh = Math.abs(currentKmh * sinWhole(answers.angle) * push.abeamPct) / 100;
      const pcts = { abeamPct: round1(push.abeamPct), foreAndAftPct: round1(push.foreAndAftPct) };
      return {
        text: `Her hull takes ${pcts.foreAndAftPct}% fore and aft and ${pcts.abeamPct}% abeam: ${speedWords(Math.abs(aheadKmh))} ${aheadKmh < 0 ? 'astern' : 'ahead'}, and ${speedWords(sidewaysKmh)} sideways.`,
        values: {
          ...pcts,
          aheadKmh: round2(aheadKmh),
          sidewaysKmh: round2(sidewaysKmh),
          speedKmh: round2(hypot(aheadKmh, sidewaysKmh)),
        },
      };
    },
  });

/** `types` are the GM's own kinds of ship, which `--ship` finds beside the presets. */
export const shipRules = (types: ShipTypes = {}): RollRule[] => [
  sailRule(types),
  tackRule(types),
  turnRule(types),
  overspeedRule,
  oarsRule(types),
  driftRule(types),
  ...perilRules(types),
];
