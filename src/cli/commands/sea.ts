import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { times } from '../../core/lists.ts';
import { seaRecord, seaTable } from '../../report/sea.ts';
import { flagsOf, wholeFrom } from '../flags.ts';
import { print } from '../output/print.ts';
import { openSession } from '../session.ts';

const MOST_DAYS = { daily: 36_525, hourly: 3660 };

export function define(command: Command): void {
  command
    .option(
      '-d, --days <count>',
      'a row a day; one day is shown by the hour',
      wholeFrom(1, MOST_DAYS.daily),
      1,
    )
    .option('--hourly', 'show every day by the hour')
    .action(async () => {
      const flags = flagsOf<{ days: number; hourly?: boolean }>(command);
      const { days, hourly = days === 1 } = flags;
      if (hourly && days > MOST_DAYS.hourly)
        throw new InputError(`--hourly: the limit is ${MOST_DAYS.hourly} days. Ask for fewer at a time.`);
      const { world, site, day, units } = await openSession(flags);
      const records = times(days, (index) => seaRecord(world, site, day + index, hourly));
      await print(flags, { json: records, tables: [seaTable(records, world, site, units)] });
    });
}
