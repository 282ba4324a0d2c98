/** Every published rule that can be rolled by itself. */
import type { Campaign } from '../campaign/campaign.ts';
import { RecordedDice, type Step } from '../core/dice.ts';
import { at } from '../core/lists.ts';
import { chooseName } from '../core/names.ts';
import type { Units } from '../core/units.ts';
import type { Site } from '../map/site.ts';
import { SEA_RULES } from '../sea/rolls.ts';
import { shipRules } from '../ship/rolls.ts';
import { STORM_RULES } from '../storm/rolls.ts';
import { EVENTS_RULES } from '../weather/events/rolls.ts';
import { PIPS_RULES } from '../weather/pips/rolls.ts';
import type { RollResult, RollRule } from '../weather/roll-rule.ts';
import { withResultsIn } from '../weather/threshold/converted.ts';
import { THRESHOLD_RULES } from '../weather/threshold/rolls.ts';
import type { World } from '../world/world.ts';

export const rulesOf = ({ shipTypes }: Campaign): RollRule[] => [
  ...THRESHOLD_RULES,
  ...PIPS_RULES,
  ...EVENTS_RULES,
  ...STORM_RULES,
  ...SEA_RULES,
  ...shipRules(shipTypes),
];

export interface RollSetting {
  readonly campaign: Campaign;
  readonly world: World;
  readonly site: Site;
  readonly day: number;
  readonly units: Units;
  /** Keys whatever dice the GM does not give. */
  readonly key: number;
  readonly faces?: readonly number[];
}

/** `answers` are already checked against the rule's inputs; any left out take their usual values. */
export function rollRule(
  id: string,
  answers: Readonly<Record<string, unknown>>,
  { campaign, world, site, day, units, key, faces }: RollSetting,
): RollResult & { readonly steps: readonly Step[] } {
  const rules = rulesOf(campaign);
  const ids = rules.map((rule) => rule.id);
  const rule = at(rules, ids.indexOf(chooseName('rule', id, ids)));
  const whole = Object.entries(rule.inputs).map(([name, input]) => [
    name,
    answers[name] ?? (input.kind === 'flag' ? false : input.usual),
  ]);
  const dice = new RecordedDice(key, faces);
  const result = rule.run(Object.fromEntries(whole) as Parameters<RollRule['run']>[0], dice, {
    ...world.layers.contextOf(site.region),
    site,
    day,
    units,
  });
  dice.checkAllUsed();
  return { ...result, steps: withResultsIn(units, site.atSea, dice.steps) };
}
