/** When and where a pin or a reroll holds. */
import { Option, type Command } from 'commander';
import type { OpenCampaign } from '../campaign/campaign.ts';
import type { PinSpec } from '../world/spec.ts';
import { wholeFrom, type SharedFlags } from './flags.ts';
import { dayFrom, forFlag, type Session } from './session.ts';
import { showDay } from './output/show-day.ts';

const MOST_DAYS_SHOWN = 7;

export interface ScopeFlags extends SharedFlags {
  readonly to?: string;
  readonly days?: number;
  readonly radius?: number;
  readonly hours?: string;
}

export function addScopeFlags(command: Command): Command {
  return command
    .addOption(new Option('--to <date>', 'the last day of a range').conflicts('days'))
    .option('--days <count>', 'or how many days it lasts', wholeFrom(1, 1_000_000))
    .option('--radius <hexes>', 'also the hexes this near to --at', wholeFrom(0, 1000));
}

function lastDayOf({ to, days = 1 }: ScopeFlags, { world }: Pick<Session, 'world'>, day: number): number {
  return to === undefined ? day + days - 1 : forFlag('--to', () => dayFrom(world, to, day));
}

export function scopeOf(flags: ScopeFlags, session: Session): Pick<PinSpec, 'date' | 'to' | 'at' | 'radius'> {
  const { world, day } = session;
  const lastDay = lastDayOf(flags, session, day);
  const to = lastDay === day ? undefined : world.calendar.numeric(lastDay);
  return { date: world.calendar.numeric(day), to, at: session.at, radius: flags.radius };
}

export async function showScope(flags: ScopeFlags, changed: OpenCampaign): Promise<void> {
  const day = dayFrom(changed.world, flags.date);
  const days = Math.min(MOST_DAYS_SHOWN, lastDayOf(flags, changed, day) - day + 1);
  await showDay(flags, changed, { day, days, hourly: flags.hours !== undefined });
}
