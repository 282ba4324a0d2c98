import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { findName } from '../../core/names.ts';
import { unitsOf, type Units } from '../../core/units.ts';
import type { Site } from '../../map/site.ts';
import { counted } from '../../core/measures.ts';
import {
  bandsTable,
  stormNamed,
  stormRecord,
  stormsAround,
  stormsTable,
  trackTable,
} from '../../report/storms.ts';
import { MOST_PLACED_DAYS } from '../../storm/plan.ts';
import { STORM_RULE_SETS, STORM_SIZES, STORM_SPEEDS, type PlacedStormSpec } from '../../storm/spec.ts';
import type { Storm } from '../../storm/storm.ts';
import { fractionOfDay } from '../../storm/when.ts';
import type { World } from '../../world/world.ts';
import { bearingFrom, choiceOption, flagsOf, numberFrom, wholeFrom, type SharedFlags } from '../flags.ts';
import { print, tell } from '../output/print.ts';
import { dayFrom, forFlag, openSession } from '../session.ts';
import { whereabouts } from '../whereabouts.ts';

interface Traits extends Pick<PlacedStormSpec, 'hour' | 'size' | 'speed' | 'rules'> {
  readonly heading?: number;
  readonly wind?: number;
  readonly eye?: number;
  readonly lasts?: number;
}

interface Flags extends Traits {
  readonly days: number;
  readonly place?: boolean;
  readonly over?: string | true;
  readonly remove?: boolean;
}

const EXAMPLES = `
Examples:
  weatherglass storm --days 365 --at Westhaven
  weatherglass storm Aldora --at 1010
  weatherglass storm --place --at 2012 --size small --speed slow --heading W
  weatherglass storm Wrath --over Westhaven --date 1492-09-04 --hour 22`;

async function list(flags: SharedFlags, days: number): Promise<void> {
  const { world, site, day, units } = await openSession(flags);
  const records = stormsAround(world, site, day, days).map((storm) => stormRecord(world, storm, site));
  const bands = records.filter((record) => record.bands.length > 0).map((record) => bandsTable(record, site));
  const none = `No great storm blows around ${site.name} in the ${counted(days, 'day')} from ${world.calendar.written(day)}.\n`;
  await print(flags, {
    json: records,
    tables: [stormsTable(records, site, units), ...bands],
    text: records.length === 0 ? () => none : undefined,
  });
}

async function show(flags: SharedFlags, world: World, storm: Storm, site: Site, units: Units): Promise<void> {
  const record = stormRecord(world, storm, site);
  const bands = record.bands.length > 0 ? [bandsTable(record, site)] : [];
  await print(flags, { json: record, tables: [trackTable(record, site, units), ...bands] });
}

async function track(flags: SharedFlags, name: string): Promise<void> {
  const { campaign, world, site, day, units } = await openSession(flags);
  const { placedStorms } = await import('../../campaign/storms.ts');
  const own = placedStorms(campaign).find((each) => findName(name, [each.name ?? '']) !== undefined);
  const nearDay = own && flags.date === undefined ? world.dayNumber(own.date) : day;
  await show(flags, world, stormNamed(world, site, nearDay, name), site, units);
}

async function place(flags: SharedFlags, name: string | undefined, over: Flags['over'], traits: Traits) {
  const { changeCampaign } = await import('../change.ts');
  const { placeStorm } = await import('../../campaign/storms.ts');
  const { heading: headingDeg, wind: windKmh, eye: eyeHexes, lasts: days, ...rest } = traits;
  let where: string | undefined;
  let named = '';
  const { world, campaign } = await changeCampaign(flags, async (session) => {
    where = typeof over === 'string' ? await whereabouts(session, over) : session.at;
    const date = session.world.calendar.numeric(session.day);
    forFlag('--hour', () => fractionOfDay(traits.hour ?? 0, session.world.calendar));
    forFlag('--over', () => session.world.site(where));
    const spot = over ? { over: where } : { at: where ?? 'home' };
    const placed = placeStorm(session, { name, date, ...spot, ...rest, headingDeg, windKmh, eyeHexes, days });
    named = placed.name;
    return placed.text;
  });
  const site = world.site(where);
  tell(`Placed ${named}. To take it away: weatherglass storm ${JSON.stringify(named)} --remove`);
  const storm = stormNamed(world, site, dayFrom(world, flags.date), named);
  await show(flags, world, storm, site, flags.units ?? unitsOf(campaign));
}

async function remove(flags: SharedFlags, name: string | undefined): Promise<void> {
  if (name === undefined)
    throw new InputError('--remove: name the storm, as in: weatherglass storm Wrath --remove');
  const { changeCampaign } = await import('../change.ts');
  const { removeStorm } = await import('../../campaign/storms.ts');
  await changeCampaign(flags, (session) => removeStorm(session, name));
  tell('Took the storm away. Days already played keep it.');
}

export function define(command: Command): void {
  command
    .argument('[name]', 'the storm to track, place or remove; left out, storms are listed')
    .option('-d, --days <count>', 'how many days to list', wholeFrom(1, 365_250), 90)
    .option('--place', 'make a storm form at --at, on --date')
    .option('--over [place|hex]', "make a storm's eye pass over a place, on --date")
    .option('--remove', 'take away a storm that you placed')
    .optionsGroup('A storm of your own:')
    .option('--hour <hour>', 'the hour of that date (0 for --place, noon for --over)', wholeFrom(0, 999))
    .addOption(choiceOption('--size <size>', 'size', STORM_SIZES))
    .addOption(choiceOption('--speed <speed>', 'speed', STORM_SPEEDS))
    .option('--heading <bearing>', 'where it is going', bearingFrom)
    .option('--wind <km/h>', 'its strongest sustained wind', numberFrom(40, 350))
    .option('--eye <rings>', 'an eye of 1, 2 or 3 rings of hexes', wholeFrom(1, 3))
    .option('--lasts <days>', 'how long it lasts from then', numberFrom(0.25, MOST_PLACED_DAYS))
    .addOption(choiceOption('--rules <rules>', 'set of rules', STORM_RULE_SETS, "in place of the system's"))
    .addHelpText('after', EXAMPLES)
    .action(
      async (
        name: string | undefined,
        { days, place: placing, over, remove: removing, ...traits }: Flags,
      ) => {
        const flags = flagsOf(command);
        const [trait] = Object.keys(traits);
        if (removing) return remove(flags, name);
        if (placing ?? over) return place(flags, name, over, traits);
        if (trait)
          throw new InputError(`--${trait} describes a storm of your own. Add --place, or --over PLACE.`);
        return name === undefined || name === 'list' ? list(flags, days) : track(flags, name);
      },
    );
}
