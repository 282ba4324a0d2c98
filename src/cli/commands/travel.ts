import type { Command } from 'commander';
import { flagsOf } from '../flags.ts';
import { addPartyOptions } from '../journeys/flags.ts';
import { addRunOptions, type RunFlags, runJourney } from '../journeys/run.ts';

const EXAMPLES = `
Examples:
  weatherglass travel --from Westhaven --to "High Tarn" --mode mounted
  weatherglass travel --distance 200 --terrain forest --encounter-dice 2,6,1
Nothing is saved. To march day by day, see: weatherglass party add --help`;

export function define(command: Command): void {
  command.option('--party <name>', 'one of the campaign’s parties');
  addPartyOptions(addRunOptions(command))
    .addHelpText('after', EXAMPLES)
    .action(async () => {
      const flags = flagsOf<RunFlags & { party?: string }>(command);
      await runJourney(flags, 'parties', flags.party);
    });
}
