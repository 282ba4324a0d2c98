import type { Command } from 'commander';
import { almanacHtml } from '../../report/almanac/almanac.ts';
import { flagsOf } from '../flags.ts';
import { openSession } from '../session.ts';
import { writePrintable } from '../output/printable.ts';

export function define(command: Command): void {
  command
    .argument('[period...]', "year, season or month; or a year's number, or a month's or season's name")
    .option('--players', 'only played days, outlooks and what any almanac could know')
    .action(async (period: string[]) => {
      const flags = flagsOf<{ players?: boolean }>(command);
      const { world, site, day, today, units } = await openSession(flags);
      const options = {
        site,
        day,
        today,
        units,
        players: flags.players,
        period: period.join(' ') || undefined,
      };
      await writePrintable(flags, 'almanac', almanacHtml(world, options));
    });
}
