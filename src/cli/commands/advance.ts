import { Option, type Command } from 'commander';
import { openCampaign, type OpenCampaign } from '../../campaign/campaign.ts';
import { rollToday } from '../../campaign/own-roll.ts';
import { advance, type Advanced } from '../../campaign/play.ts';
import { InputError } from '../../core/errors.ts';
import { clock } from '../../core/text.ts';
import { changeCampaign } from '../change.ts';
import { facesFrom, flagsOf, wholeFrom, type SharedFlags } from '../flags.ts';
import { tell } from '../output/print.ts';
import { forFlag, type Session } from '../session.ts';
import { showDay } from '../output/show-day.ts';
import { whereabouts } from '../whereabouts.ts';

interface Flags extends SharedFlags {
  hours?: number;
  dice?: number[];
  spellDays?: number;
  explain?: boolean;
  stops: boolean;
}

const DICE_UNUSED = 'Play stopped before the day that you rolled for, so your dice were not used.';

async function play(
  session: Session & OpenCampaign,
  count: number | undefined,
  flags: Flags,
): Promise<Advanced> {
  const { hours, dice: faces, spellDays } = flags;
  const { today } = session.world;
  if ([count, hours, flags.date].filter((each) => each !== undefined).length > 1)
    throw new InputError('give days, --hours or --date, but only one of them.');
  const days = count ?? (flags.date === undefined ? 1 : session.day - today);
  if (days < 0)
    throw new InputError('--date: that day is already played. To go back, use: weatherglass rewind');
  const advanced = await advance(session, hours === undefined ? { days } : { hours }, flags);
  if (!faces) return advanced;
  const open = openCampaign(advanced.text);
  if (open.world.today < today + days) return { ...advanced, stops: [...advanced.stops, DICE_UNUSED] };
  const site = open.world.site(await whereabouts(open, flags.at));
  const { text } = forFlag('--dice', () => rollToday(open, site, { faces, spellDays }));
  return { ...advanced, text };
}

export function define(command: Command): void {
  command
    .argument('[days]', 'how many days (1); or give the day to reach with --date', wholeFrom(0, 1_000_000))
    .addOption(
      new Option('--hours <count>', 'or how many hours').argParser(wholeFrom(1, 10_000)).conflicts('dice'),
    )
    .option('--dice <faces>', "your own dice for the new today, in the post's order", facesFrom)
    .option(
      '--spell-days <days>',
      'with --dice under threshold: how long rain that starts today lasts',
      wholeFrom(1, 100),
    )
    .option('--explain', "show the new today's dice and steps")
    .option('--no-stops', 'do not stop when a ship or party needs orders')
    .action(async (count: number | undefined) => {
      const flags = flagsOf<Flags>(command);
      let advanced: Advanced | undefined;
      const changed = await changeCampaign(
        flags,
        async (session) => (advanced = await play(session, count, flags)).text,
      );
      advanced?.lines.forEach(tell);
      await showDay(flags, changed, { explain: flags.explain });
      if (changed.campaign.hour) tell(`It is ${clock(changed.campaign.hour)}.`);
      advanced?.stops.concat(advanced.hints).forEach(tell);
    });
}
