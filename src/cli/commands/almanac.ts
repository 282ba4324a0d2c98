import type { Command } from 'commander';
import { almanacHtml } from '../../report/almanac/almanac.ts';
import { flagsOf } from '../flags.ts';
import { openSession } from '../session.ts';
import { checkPrintable, readersOf, writePrintable } from './export-shared.ts';

export function define(command: Command): void {
  command
    .argument('[period...]', "year, season or month; or a year's number, or a month's or season's name")
    .option('--players', 'only played days, outlooks and what any almanac could know')
    .action(async (period: string[]) => {
      const flags = flagsOf<{ players?: boolean }>(command);
      checkPrintable(flags, 'almanac');
      const session = await openSession(flags);
      const { world, site, day } = session;
      const options = {
        site,
        day,
        period: period.join(' ') || undefined,
        ...readersOf(session, flags.players),
      };
      await writePrintable(flags, almanacHtml(world, options));
    });
}
