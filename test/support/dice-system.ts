import { resolveCalendar } from '../../src/calendar/resolve.ts';
import type { DiceSettings } from '../../src/climate/dice/settings.ts';
import { resolveClimate } from '../../src/climate/resolve.ts';
import { RecordedDice } from '../../src/core/dice.ts';
import type { Site, SystemId } from '../../src/map/site.ts';
import type { RollContext, RollRule } from '../../src/weather/roll-rule.ts';

interface Setup extends DiceSettings {
  climate?: Parameters<typeof resolveClimate>[0];
  calendar?: string;
  system?: SystemId;
  atSea?: boolean;
  mirrored?: boolean;
}

/** What a dice system or a single roll needs, without a world around it. */
export function contextOf(setup: Setup = {}): RollContext {
  const { climate, calendar, system = 'natural', atSea = false, mirrored = false, ...settings } = setup;
  const region = { key: 7, climate: resolveClimate(climate), system };
  const site = { atSea, region, climate: region.climate } as Site;
  return {
    seed: 1492,
    calendar: resolveCalendar(calendar),
    region,
    settings,
    mirrored,
    site,
    day: 0,
    units: 'metric',
  };
}

/** Runs a rule on the GM's own dice, all of which it must use. */
export function rollWith(rules: RollRule[], id: string, faces: number[], answers = {}, setup: Setup = {}) {
  const dice = new RecordedDice(1, faces);
  const result = rules.find((rule) => rule.id === id)?.run(answers, dice, contextOf(setup));
  dice.checkAllUsed();
  return result;
}

export const shareWith = <T>(items: readonly T[], test: (item: T, index: number) => boolean): number =>
  items.filter(test).length / items.length;
