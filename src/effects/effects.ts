import { within } from '../core/errors.ts';
import { once } from '../core/lists.ts';
import { chooseName, slugOf } from '../core/names.ts';
import type { Hour, Precipitation } from '../weather/weather.ts';
import { createMatcher, type ConditionContext } from './condition.ts';
import type { Effect, HourRange } from './effect.ts';
import { FIFTH_EDITION } from './packs/fifth-edition.ts';
import { LAND_AND_SEA } from './packs/land-and-sea.ts';
import { OLD_SCHOOL } from './packs/old-school.ts';
import { STORMS } from './packs/storms.ts';
import { WINDS } from './packs/winds.ts';
import type { Rule } from './rule.ts';
import type { Scene } from './scene.ts';
import {
  PACK_IDS,
  type EffectsSettings,
  type EffectsSpec,
  type OwnWeatherSpec,
  type PackId,
} from './spec.ts';

const PACKS: Record<PackId, readonly (readonly Rule[])[]> = {
  'old-school': [STORMS, OLD_SCHOOL, WINDS, LAND_AND_SEA],
  '5e': [STORMS, FIFTH_EDITION, WINDS, LAND_AND_SEA],
  none: [],
};

/** The packs' rules, less those that the GM leaves out or replaces with their own of the same name. */
export function packRules(
  { pack = 'old-school', without = [] }: EffectsSettings,
  own: readonly Rule[],
): Rule[] {
  const ids = within(['pack'], () => [pack].flat().map((id) => chooseName('pack', id, PACK_IDS)));
  const rules = [...new Set(ids.flatMap((id) => PACKS[id]))].flat();
  const known = [...new Set(rules.map((rule) => rule.id))];
  const dropped = without.map((id, index) =>
    within(['without', index], () => chooseName('effect', id, known)),
  );
  return rules.filter(({ id }) => !dropped.includes(id) && !own.some((rule) => rule.id === id));
}

function ownWeatherRule({ name, say, pace, lostInSix, lightningPct, closed }: OwnWeatherSpec): Rule[] {
  const mechanics = { pace, lostInSix, lightningPct, closed };
  if (say === undefined && Object.values(mechanics).every((value) => value === undefined)) return [];
  const id = slugOf(name);
  return [{ id, name, when: { event: [id] }, say: say ?? 'It hinders travel.', ...mechanics }];
}

function rangesOf(hours: readonly Hour[], lullHours: number): HourRange[] {
  const ranges: [number, number][] = [];
  for (const { hour } of hours) {
    const last = ranges.at(-1);
    if (last && hour - last[1] <= lullHours) last[1] = hour + 1;
    else ranges.push([hour, hour + 1]);
  }
  return ranges;
}

const startOf = ({ hours }: Effect): number => hours?.[0]?.[0] ?? 0;

const fallName = (kind: Precipitation): string => (kind === 'none' ? 'rain' : kind.replace('-', ' '));

function effectOf(rule: Rule, hours: readonly Hour[], scene: Scene): Effect {
  const { id, name, say, pace, lostInSix, lightningPct, closed, lullHours = 0 } = rule;
  return {
    id,
    name: name
      .replace('{fall}', () => fallName(scene.weather.precipitation))
      .replace('{storm}', () => hours[0]?.storm?.name ?? ''),
    text: say,
    ...(hours.length < scene.hours.length && { hours: rangesOf(hours, lullHours) }),
    ...(pace !== undefined && { pace }),
    ...(lostInSix !== undefined && { lostInSix }),
    ...(lightningPct !== undefined && { lightningPct }),
    ...(closed && { closed }),
  };
}

/** A day's effects, in the order that they start. */
export function createEffects(spec: EffectsSpec = {}, context: ConditionContext): (scene: Scene) => Effect[] {
  const settings = typeof spec === 'string' ? { pack: spec } : spec;
  const written = (settings.rules ?? []).map((rule) => ({ ...rule, id: slugOf(rule.name) }));
  const ownWeather = (settings.weather ?? []).flatMap(ownWeatherRule);
  const ready = (rule: Rule) => ({ rule, match: createMatcher(rule.when, context) });
  const own = written.map((rule, index) => within(['rules', index, 'when'], () => ready(rule)));
  const packed = packRules(settings, [...written, ...ownWeather]);
  const rules = once(() => [...ownWeather.map(ready), ...packed.map(ready), ...own]);

  return (scene) => {
    const effects: Effect[] = [];
    const taken: string[] = [];
    for (const { rule, match } of rules()) {
      const group = rule.group ?? rule.id;
      const hours = taken.includes(group) ? [] : match(scene);
      if (hours.length === 0) continue;
      taken.push(group);
      effects.push(effectOf(rule, hours, scene));
    }
    return effects.sort((a, b) => startOf(a) - startOf(b));
  };
}
