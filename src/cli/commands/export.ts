import { Option, type Command } from 'commander';
import { MOST_DAYS, monthsOver, periodOf, refuseTooLong, type Days } from '../../calendar/period.ts';
import { InputError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { sum } from '../../core/maths.ts';
import { discordMessage } from '../../report/export/discord.ts';
import { foundryJournal, foundryTable } from '../../report/export/foundry.ts';
import { dayNotes, monthNotes } from '../../report/export/obsidian.ts';
import { choiceOption, flagsOf, wholeFrom, type SharedFlags } from '../flags.ts';
import { write } from '../output/print.ts';
import { dayFrom, forFlag, openSession, type Session } from '../session.ts';
import { saveNotes } from '../output/notes.ts';

const USUAL_DAYS = 7;
const SHORTER = 'Export a shorter stretch.';

interface RangeFlags extends SharedFlags {
  days?: number;
  to?: string;
  players?: boolean;
}

function spanOf(
  period: string[],
  { days, to }: RangeFlags,
  { world, site, day }: Session,
  usualDays = USUAL_DAYS,
): Days {
  if (period.length > 0) {
    if (days !== undefined || to !== undefined)
      throw new InputError('give a period, --days or --to, but only one of them.');
    return periodOf(world.calendar, site.latitudeDeg, day, period.join(' '));
  }
  if (to === undefined) return { firstDay: day, days: days ?? usualDays };
  const last = forFlag('--to', () => dayFrom(world, to, day));
  if (last < day)
    throw new InputError(
      `--to: that is before the first day, ${world.calendar.written(day)}. Give a later day, or an earlier --date.`,
    );
  return { firstDay: day, days: last - day + 1 };
}

const withRange = (command: Command): Command =>
  command
    .argument('[period...]', "month, season or year; or a year's number, or a month's or season's name")
    .option(
      '-d, --days <count>',
      `how many days, from today or --date (${USUAL_DAYS})`,
      wholeFrom(1, MOST_DAYS),
    )
    .addOption(new Option('--to <date>', 'the last day').conflicts('days'))
    .option('--players', 'give days to come as their outlooks');

const readersOf = ({ units, today }: Session, players?: boolean) => ({ units, today, players });

const writeJson = (flags: SharedFlags, document: object) =>
  write(flags, `${JSON.stringify(document, undefined, 2)}\n`);

function defineObsidian(command: Command): void {
  withRange(command)
    .addOption(choiceOption('--each <unit>', 'unit', ['day', 'month'], 'a note for each'))
    .action(async (period: string[]) => {
      const flags = flagsOf<RangeFlags & { each?: string }>(command);
      if (!flags.out) throw new InputError('name a folder for the notes, such as: --out MyVault/Weather');
      const session = await openSession(flags);
      const { world, site } = session;
      const monthly = flags.each === 'month';
      const span = spanOf(period, flags, session, monthly ? 1 : USUAL_DAYS);
      refuseTooLong(span, SHORTER);
      const months = monthsOver(world.calendar, span);
      if (monthly) refuseTooLong({ ...at(months, 0), days: sum(months.map(({ days }) => days)) }, SHORTER);
      const notes = (monthly ? monthNotes : dayNotes)(world, site, span, readersOf(session, flags.players));
      await saveNotes(flags.out, notes);
    });
}

function defineDiscord(command: Command): void {
  command
    .option('--players', 'give a day to come as its outlook (the default)')
    .addOption(new Option('--gm', 'give a day to come as it will really be').conflicts('players'))
    .action(async () => {
      const flags = flagsOf<{ gm?: boolean }>(command);
      const session = await openSession(flags);
      const { world, site, day } = session;
      await write(flags, `${discordMessage(world, site, day, readersOf(session, !flags.gm))}\n`);
    });
}

function defineJournal(command: Command): void {
  withRange(command).action(async (period: string[]) => {
    const flags = flagsOf<RangeFlags>(command);
    const session = await openSession(flags);
    const span = spanOf(period, flags, session);
    refuseTooLong(span, SHORTER);
    await writeJson(
      flags,
      foundryJournal(session.world, session.site, span, readersOf(session, flags.players)),
    );
  });
}

function defineTable(command: Command): void {
  command
    .argument('[period...]', 'month (the default) or season, or the name of one')
    .action(async (words: string[]) => {
      const flags = flagsOf(command);
      const { world, site, day, units } = await openSession(flags);
      const period = periodOf(world.calendar, site.latitudeDeg, day, words.join(' ') || 'month');
      if (period.kind === 'year')
        throw new InputError('a table is for a month or a season. Name one, such as summer.');
      await writeJson(flags, foundryTable(world, site, period, units));
    });
}

export function define(command: Command): void {
  defineObsidian(command.command('obsidian').description('Markdown notes, into the folder that --out names'));
  defineDiscord(command.command('discord').description('a day as a message'));
  defineJournal(
    command.command('foundry-journal').alias('foundry').description('days as a Foundry VTT journal entry'),
  );
  defineTable(
    command.command('foundry-table').description("this climate's events as a Foundry VTT roll table"),
  );
}
