import type { Command } from 'commander';
import { flagsOf } from '../flags.ts';
import { addShipOptions } from '../journeys/flags.ts';
import { addRunOptions, type RunFlags, runJourney } from '../journeys/run.ts';

const EXAMPLES = `
Examples:
  weatherglass voyage --ship sloop --from Westhaven --to Eastport
  weatherglass voyage --from Westhaven --to Eastport --runs 1000 --by-month
  weatherglass voyage --distance 400 --heading SW --climate open-ocean
Nothing is saved. To sail day by day, see: weatherglass ship add --help`;

export function define(command: Command): void {
  command.option('--ship <ship>', 'a type (see: ship types), or one of the campaign’s ships (merchantman)');
  addShipOptions(addRunOptions(command))
    .addHelpText('after', EXAMPLES)
    .action(async () => {
      const flags = flagsOf<RunFlags & { ship?: string }>(command);
      await runJourney(flags, 'ships', flags.ship);
    });
}
