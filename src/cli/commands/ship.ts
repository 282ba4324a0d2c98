import type { Command } from 'commander';
import { shipTypesTable } from '../../report/journey/roster.ts';
import { allShips } from '../../ship/presets.ts';
import { flagsOf } from '../flags.ts';
import { print } from '../output/print.ts';
import { openSession } from '../session.ts';
import { defineRoster } from '../journeys/roster.ts';
import { addShipOptions } from '../journeys/flags.ts';

export function define(command: Command): void {
  defineRoster(command, 'ships', (each) =>
    addShipOptions(each.option('--type <type>', 'see: ship types (merchantman)')),
  );
  command
    .command('types')
    .description('the presets, and the campaign’s own types')
    .action(async () => {
      const flags = flagsOf(command);
      const ships = allShips((await openSession(flags)).campaign.shipTypes);
      await print(flags, { json: ships, tables: [shipTypesTable(ships)] });
    });
}
