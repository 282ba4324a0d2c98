import type { Command } from 'commander';
import { rewind } from '../../campaign/play.ts';
import { InputError } from '../../core/errors.ts';
import { changeCampaign } from '../change.ts';
import { flagsOf, wholeFrom } from '../flags.ts';
import { showDay } from '../output/show-day.ts';

export function define(command: Command): void {
  command
    .argument(
      '[days]',
      'how many days (1); or give the day to go back to with --date',
      wholeFrom(0, 1_000_000),
    )
    .action(async (count: number | undefined) => {
      const flags = flagsOf(command);
      if (count !== undefined && flags.date !== undefined)
        throw new InputError('give days or --date, not both.');
      const changed = await changeCampaign(flags, (session) => {
        const days = count ?? (flags.date === undefined ? 1 : session.world.today - session.day);
        if (days < 0)
          throw new InputError('--date: that day is still to come. To go on, use: weatherglass advance');
        return rewind(session, days);
      });
      await showDay(flags, changed);
    });
}
