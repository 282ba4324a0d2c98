import { Option, type Command } from 'commander';
import { readPinSettings } from '../../campaign/pin-settings.ts';
import { addPin, pinsOnDay, removePins } from '../../campaign/pinning.ts';
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/measures.ts';
import { pinsTable } from '../../report/pins.ts';
import { changeCampaign } from '../change.ts';
import { flagsOf } from '../flags.ts';
import { print, tell } from '../output/print.ts';
import { addScopeFlags, scopeOf, showScope, type ScopeFlags } from '../pin-scope.ts';
import { openSession } from '../session.ts';

interface Flags extends ScopeFlags {
  list?: boolean;
  clear?: boolean;
}

const EXAMPLES = `
Settings:
  highC lowC humidityPct cloudPct precipitation precipitationMm windKmh
  windFromDeg thunder fog events; for hours, temperatureC. Also highF, lowF,
  temperatureF, precipitationIn, windMph, windKn and beaufort.

Examples:
  weatherglass pin --date 1492-03-04 highC=-5
  weatherglass pin --hours 20-24 --at Westhaven fog=yes
  weatherglass pin --days 3 precipitation=snow windKmh=70`;

async function list(flags: Flags): Promise<void> {
  const { pins = [] } = (await openSession(flags)).campaign;
  await print(flags, { json: pins, tables: [pinsTable(pins)] });
}

async function clear(flags: Flags): Promise<void> {
  let count = 0;
  const changed = await changeCampaign(flags, (session) => {
    const indexes = pinsOnDay(session, session.day, flags.at === undefined ? undefined : session.site);
    count = indexes.length;
    if (count === 0) throw new InputError('no pin holds on that day. See: weatherglass pin --list');
    return removePins(session, indexes);
  });
  tell(`Took away ${counted(count, 'pin')}.`);
  await showScope(flags, changed);
}

export function define(command: Command): void {
  addScopeFlags(command)
    .argument('[settings...]', 'such as highC=-5 precipitation=snow')
    .option('--hours <from-to>', 'only these hours, such as 14-18')
    .option('--list', 'list the pins')
    .addOption(
      new Option('--clear', 'take away the pins and rerolls that hold on that day').conflicts([
        'list',
        'to',
        'days',
        'hours',
        'radius',
      ]),
    )
    .addHelpText('after', EXAMPLES)
    .action(async (settings: string[]) => {
      const flags = flagsOf<Flags>(command);
      if (flags.list) return list(flags);
      if (flags.clear) return clear(flags);
      const values = readPinSettings(settings);
      const changed = await changeCampaign(flags, (session) =>
        addPin(session, { ...scopeOf(flags, session), hours: flags.hours, ...values }),
      );
      await showScope(flags, changed);
    });
}
