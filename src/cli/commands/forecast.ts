import { Option, type Command } from 'commander';
import { flagsOf, wholeFrom } from '../flags.ts';
import { printForecast } from '../output/forecast.ts';
import { openSession } from '../session.ts';

const MOST_DAYS = 1_000_000;

const EXAMPLES = `
Examples:
  weatherglass forecast --days 3 --at Eastport
  weatherglass forecast --days 1 --date tomorrow --hourly`;

interface Flags {
  days: number;
  hourly?: boolean;
  explain?: boolean;
  players?: boolean;
}

export function define(command: Command): void {
  command
    .option('-d, --days <count>', 'how many days', wholeFrom(1, MOST_DAYS), 7)
    .addHelpText('after', EXAMPLES)
    .option('--hourly', 'add the hours')
    .option('--explain', 'add every die and step')
    .addOption(new Option('--players', 'what a weather-wise character would expect').conflicts('explain'))
    .action(async () => {
      const flags = flagsOf<Flags>(command);
      const { hourly, explain, players, days } = flags;
      const { world, site, day, today, units } = await openSession(flags);
      const playersToday = players ? today : undefined;
      await printForecast(flags, { world, site, day, days, units, hourly, explain, playersToday });
    });
}
