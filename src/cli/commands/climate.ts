import type { Command } from 'commander';
import { SEASONS, respelt } from '../../calendar/calendar.ts';
import { monthOf, monthsOver, yearOf } from '../../calendar/period.ts';
import type { Climate } from '../../climate/climate.ts';
import { presetIds } from '../../climate/presets/presets.ts';
import { searchPresets } from '../../climate/presets/search.ts';
import { resolveClimate } from '../../climate/resolve.ts';
import { at } from '../../core/lists.ts';
import { chooseName, unknownName } from '../../core/names.ts';
import { type ChartLine, climateChart } from '../../report/climate-chart.ts';
import { climateTable, climateYearOf, phasesOfYear, presetsTable } from '../../report/climate-year.ts';
import { diceTableOf, diceTableReport, type TableSeason } from '../../report/dice-table.ts';
import { TABLE_DICE, type TableDice } from '../../weather/events/derive.ts';
import { baselinesOf, baselinesTable } from '../../report/baselines.ts';
import { choiceOption, flagsOf, type SharedFlags } from '../flags.ts';
import { print, tell } from '../output/print.ts';
import { climateFrom, forFlag, openSession, type Session } from '../session.ts';
import type { Screen } from '../output/screen.ts';
import { terminalTable } from '../output/terminal-table.ts';
import { defineFit } from './climate-fit.ts';

const CLIMATE_HELP = "a preset with any adjustments, or a climate file (default: the campaign's)";

export function define(command: Command): void {
  command
    .command('list', { isDefault: true })
    .description('the presets, or those that fit some words')
    .argument('[words...]', 'such as: cold coast')
    .action((words: string[], _: unknown, list: Command) => printList(words.join(' '), flagsOf(list)));
  command
    .command('show')
    .description("draw a climate's year")
    .argument('[climate...]', CLIMATE_HELP)
    .action((words: string[], _: unknown, show: Command) => printYear(words, flagsOf(show)));
  defineFit(command.command('fit'));
  command
    .command('table')
    .description('a dice table of weather events, to print')
    .argument('[climate...]', CLIMATE_HELP)
    .option('--season <name>', 'winter, spring, summer, autumn or a month (default: all four seasons)')
    .addOption(choiceOption('--dice <dice>', 'kind of dice', TABLE_DICE))
    .action((words: string[], _: unknown, table: Command) => printDiceTables(words, flagsOf(table)));
}

async function printList(query: string, flags: SharedFlags): Promise<void> {
  const presets = searchPresets(query);
  const tables = [presetsTable(presets)];
  if (presets.length > 0) return print(flags, { json: presets, tables });
  tell(`There is ${unknownName('climate like', query, presetIds(), 'weatherglass climate list')}`);
  return print(flags, { json: presets, tables, text: () => '' });
}

/** The climate that is named, or else that of the campaign's place. */
async function openClimate(words: string[], flags: SharedFlags): Promise<Session & { climate: Climate }> {
  const named = words.length > 0 ? words.join(' ') : flags.climate;
  const session = await openSession({ ...flags, climate: undefined });
  const climate = named === undefined ? session.site.climate : resolveClimate(await climateFrom(named));
  return { ...session, climate };
}

function chartText(lines: readonly ChartLine[], screen: Screen): string {
  const tones = {
    hot: screen.red,
    mild: screen.yellow,
    freezing: screen.cyan,
    rain: screen.blue,
    label: screen.dim,
  };
  return lines
    .map(({ axis, marks, tone }) => `${(screen.dim(axis) + tones[tone](marks)).trimEnd()}\n`)
    .join('');
}

async function printYear(words: string[], flags: SharedFlags): Promise<void> {
  const { climate, campaign, world, day, units } = await openClimate(words, flags);
  const year = climateYearOf(climate, world.calendar, day);
  const baselines = baselinesOf(climate, campaign.threshold, world.calendar.meanYearDays);
  const { title = '', ...months } = climateTable(year, units);
  const onPaper = baselinesTable(baselines, units);
  const phaseAt = phasesOfYear(world.calendar, day, climate.latitudeDeg);
  const normalsAt = (share: number) => climate.normalsAt(phaseAt(share));
  await print(flags, {
    json: { ...year, baselines },
    tables: [{ title, ...months }, onPaper],
    text: (screen) =>
      [
        screen.bold(screen.paragraph(title)),
        chartText(climateChart(normalsAt, year.months, units, screen.columns), screen),
        terminalTable(months, screen),
        terminalTable(onPaper, screen),
      ].join('\n'),
  });
}

type TableFlags = SharedFlags & { season?: string; dice?: TableDice };

/** `--season`, or else the month of `--date`, or else all four. */
function seasonsFor(
  { season, date }: TableFlags,
  { world, day }: Session,
  latitudeDeg: number,
): readonly TableSeason[] {
  if (season === undefined && date === undefined) return SEASONS;
  const { calendar } = world;
  const months = monthsOver(calendar, yearOf(calendar, day));
  const choices = [...SEASONS, ...months.map(({ name }) => name)];
  const asked = season === undefined ? monthOf(calendar, day).name : respelt(season);
  const name = forFlag('--season', () => chooseName('season or month', asked, choices));
  const whole = SEASONS.find((each) => each === name);
  if (whole) return [whole];
  const { firstDay, days } = at(months, choices.indexOf(name) - SEASONS.length);
  return [{ name, seasonPhase: calendar.seasonPhase(firstDay + days / 2, latitudeDeg) }];
}

async function printDiceTables(words: string[], flags: TableFlags): Promise<void> {
  const { climate, ...session } = await openClimate(words, flags);
  const seasons = seasonsFor(flags, session, climate.latitudeDeg);
  const diceTables = seasons.map((season) => diceTableOf(climate, season, flags.dice));
  await print(flags, {
    json: diceTables,
    tables: diceTables.map((table) => diceTableReport(table, session.units)),
  });
}
