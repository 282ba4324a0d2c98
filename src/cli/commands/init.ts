import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { openCampaign } from '../../campaign/campaign.ts';
import { newCampaign } from '../../campaign/new.ts';
import { InputError } from '../../core/errors.ts';
import { keepCopy } from '../change.ts';
import { writeWhole } from '../files.ts';
import { DEFAULT_CAMPAIGN, flagsOf } from '../flags.ts';
import { tell } from '../output/print.ts';
import { forFlag, freshSeed, overridesOf } from '../session.ts';
import { showDay } from '../output/show-day.ts';

interface Flags {
  name?: string;
  calendar?: string;
  map?: string;
  effects?: string;
  force?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[file]', `where to save it (${DEFAULT_CAMPAIGN})`)
    .option('--name <text>', "the campaign's name")
    .option('--calendar <id>', 'gregorian, harptos, golarion, greyhawk, eberron, ...')
    .option(
      '--map <name>',
      'archipelago, mediterranean, caribbean, southeast-asia, or a box such as 30N,10W:46N,37E',
    )
    .option('--effects <pack>', 'old-school or 5e')
    .option('--force', 'replace the file if it is there, keeping a copy')
    .action(async (file: string | undefined) => {
      const { out, ...flags } = flagsOf<Flags>(command);
      const path = file ?? flags.campaign ?? out ?? DEFAULT_CAMPAIGN;
      if (existsSync(path) && !flags.force)
        throw new InputError(
          `${path}: there is already a file here. Name another with --campaign, or replace it with --force.`,
        );
      const text = await newCampaign({
        ...flags,
        seed: freshSeed(),
        climate: undefined,
        ...(await overridesOf(flags)),
      });
      const open = openCampaign(text, path);
      forFlag('--at', () => open.world.site(flags.at));
      if (existsSync(path)) await keepCopy(path);
      await writeWhole(path, text);
      await showDay(flags, open);
      tell(`Started ${path}. Open it to see what you can change.`);
      const named = path === DEFAULT_CAMPAIGN ? '' : ` --campaign "${path}"`;
      tell(`To move on a day: weatherglass advance${named}`);
    });
}
