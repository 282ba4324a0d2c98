import { InvalidArgumentError, type Command } from 'commander';
import { chooseCycles, cycleChart, cyclesTable, cycleWorking, seriesOf } from '../../report/cycle.ts';
import { USUAL_CYCLE, type CycleSpec } from '../../weather/threshold/cycle.ts';
import { flagsOf, numberFrom, wholeFrom } from '../flags.ts';
import { formatOf, print } from '../output/print.ts';
import { openSession } from '../session.ts';

interface Flags extends CycleSpec {
  readonly days: number;
  readonly explain?: boolean;
}

const MOST_DAYS = 36_525;

const amount = numberFrom(-1e12, 1e12);
const base = numberFrom(0, 1e6);

function phasesFrom(text: string): string[] {
  const phases = text.split(',').map((phase) => phase.trim());
  if (phases.length === 2 && !phases.includes('')) return phases;
  throw new InvalidArgumentError('Give two names with a comma between, such as plenty,shortage.');
}

export function define(command: Command): void {
  command
    .argument('[name]', "one of the campaign's cycles, or a new name; left out, all of them")
    .option('-d, --days <count>', 'how many days', wholeFrom(1, MOST_DAYS), 30)
    .option('--baseline <number>', `the usual value (${USUAL_CYCLE.baseline})`, amount)
    .option(
      '--step <number>',
      `a day varies by up to three of these (${USUAL_CYCLE.step})`,
      numberFrom(0, 1e12),
    )
    .option('--phases <long,short>', `the two phases' names (${USUAL_CYCLE.phases.join(',')})`, phasesFrom)
    .option('--surge <number>', 'added throughout the short phase', amount)
    .option('--long <number>', `the threshold that ends the long phase (${USUAL_CYCLE.long})`, base)
    .option('--short <number>', `the threshold that ends the short phase (${USUAL_CYCLE.short})`, base)
    .option('--least <number>', 'the lowest value', amount)
    .option('--most <number>', 'the highest value', amount)
    .option('--unit <text>', 'what the value counts')
    .option('--explain', 'show every die and step')
    .action(async (name: string | undefined, { days: count, explain, ...given }: Flags) => {
      const flags = flagsOf(command);
      const { campaign, world, site, day } = await openSession(flags);
      const context = { seed: world.seed, calendar: world.calendar, latitudeDeg: site.latitudeDeg };
      const cycles = chooseCycles(campaign.cycles ?? {}, name, given, context);
      const series = cycles.map((cycle) => seriesOf(cycle, day, count, explain));
      const tables =
        formatOf(flags) === 'csv' ? [cyclesTable(series)] : series.map(explain ? cycleWorking : cycleChart);
      await print(flags, { json: series.flatMap(({ days }) => days), tables });
    });
}
