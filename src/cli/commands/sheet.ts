import type { Command } from 'commander';
import { chooseName } from '../../core/names.ts';
import { SYSTEM_IDS } from '../../map/site.ts';
import { sheetHtml } from '../../report/sheet/sheet.ts';
import { flagsOf } from '../flags.ts';
import { openSession } from '../session.ts';
import { writePrintable } from '../output/printable.ts';

export function define(command: Command): void {
  command
    .argument('[system]', "threshold, pips or events (the campaign's; under natural, all three)")
    .action(async (name?: string) => {
      const flags = flagsOf(command);
      const system = name === undefined ? flags.system : chooseName('system', name, SYSTEM_IDS);
      const { world, site, day, units } = await openSession({ ...flags, system });
      await writePrintable(flags, 'sheet', sheetHtml(world, { site, day, units, system }));
    });
}
