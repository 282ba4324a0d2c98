/** The flags that describe a ship or a party, shared by the commands that run one and those that keep one. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { MOST_POINTS, MOST_STORES_DAYS, MOST_TONNES } from '../../campaign/schema/ship.ts';
import { InputError } from '../../core/errors.ts';
import type { Units } from '../../core/units.ts';
import { LOADS, MODES, PARTY_ORDERS } from '../../journey/land/spec.ts';
import { SHIP_ORDERS, TEMPERS } from '../../journey/sea/spec.ts';
import { type AnySpec, type Beyond, MOST_DISTANCE } from '../../journey/set-out.ts';
import { siteStillThere } from '../../world/log.ts';
import type { World } from '../../world/world.ts';
import { bearingFrom, choiceOption, facesFrom, numberFrom, wholeFrom } from '../flags.ts';

const USUAL_HEADING_DEG = 90;

/** The key of a spec that each flag sets, where the two differ. */
// prettier-ignore
const KEYS: Readonly<Record<string, string>> = {
  cargo: 'cargoTonnes', hull: 'hullPoints', masts: 'mastPoints', sails: 'sailPoints', food: 'foodDays', water: 'waterDays',
};
const SAME =
  'to type captain order standOff anchors mode load kmPerDay terrain size damage lostDice encounterDice'.split(
    ' ',
  );

export interface SpecFlags {
  readonly to?: string;
  readonly via?: string[];
  readonly distance?: number;
  readonly heading?: number;
  readonly stores?: number;
}

export function addWayOptions(command: Command, unit: string): Command {
  return command
    .option('--to <place|hex>', 'the destination')
    .option('--via <places>', 'waypoints, with commas between', (text, via?: string[]) => [
      ...(via ?? []),
      text,
    ])
    .addOption(
      new Option('--distance <distance>', `in place of --to: how far, in ${unit}`)
        .argParser(numberFrom(0.1, MOST_DISTANCE))
        .conflicts('to'),
    )
    .addOption(
      new Option('--heading <bearing>', 'with --distance: which way, such as 225 or SW (east)')
        .argParser(bearingFrom)
        .conflicts('to'),
    );
}

const addStoresOptions = (command: Command): Command =>
  command
    .option('--stores <days>', 'days of food and of water', numberFrom(0, MOST_STORES_DAYS))
    .option('--food <days>', 'days of food', numberFrom(0, MOST_STORES_DAYS))
    .option('--water <days>', 'days of water', numberFrom(0, MOST_STORES_DAYS));

export const captainOption = (): Option => choiceOption('--captain <temper>', 'captain', TEMPERS);

export const addShipOptions = (command: Command): Command =>
  addStoresOptions(addWayOptions(command, 'nautical miles'))
    .addOption(captainOption())
    .addOption(choiceOption('--order <order>', 'order', SHIP_ORDERS))
    .option('--stand-off', 'under dice winds, stand off for the evening wind into port (the default)')
    .option('--no-stand-off', 'tack straight at the harbour')
    .option('--cargo <tonnes>', 'her load', numberFrom(0, MOST_TONNES))
    .option('--hull <points>', 'what is left of her hull', wholeFrom(0, MOST_POINTS))
    .option('--masts <points>', 'what is left of her masts', wholeFrom(0, MOST_POINTS))
    .option('--sails <points>', 'what is left of her sails', wholeFrom(0, MOST_POINTS))
    .option('--anchors <count>', 'the anchors that she has left', wholeFrom(0, 20));

function d6sFrom(text: string): number[] {
  const faces = facesFrom(text);
  if (faces.every((face) => face >= 1 && face <= 6)) return faces;
  throw new InvalidArgumentError('These are d6s. Give 1 to 6.');
}

export const addDiceOptions = (command: Command): Command =>
  command
    .option(
      '--lost-dice <faces>',
      'your own d6s: one for each day of light rain, and the direction if lost',
      d6sFrom,
    )
    .option('--encounter-dice <faces>', 'your own d6s, one a day', d6sFrom);

export const addPartyOptions = (command: Command): Command =>
  addDiceOptions(addStoresOptions(addWayOptions(command, 'km, or miles with imperial units')))
    .addOption(choiceOption('--mode <mode>', 'mode', MODES))
    .addOption(choiceOption('--load <load>', 'load', LOADS))
    .addOption(choiceOption('--order <order>', 'order', PARTY_ORDERS))
    .option(
      '--km-per-day <km>',
      'a fair day’s march on open ground, in place of the mode’s',
      numberFrom(0.1, 1000),
    )
    .option('--terrain <terrain>', 'with no map, the country that they cross')
    .option('--size <count>', 'how many they are (4)', wholeFrom(1, 1000))
    .option('--damage <points>', 'hit points lost to the weather', wholeFrom(0, MOST_POINTS));

/** A place's own name may have a comma in it, and a position has one. */
function waypointsIn(text: string, { geography }: World): string[] {
  const isPlace = (each: string) => siteStillThere(geography, each) !== undefined;
  const parts = text.split(/ *, */);
  return !isPlace(text) && parts.some(isPlace) ? parts : [text];
}

/** What the flags say of a ship or party, but for a destination given by distance. */
export function specOf(flags: SpecFlags, world: World): Partial<AnySpec> {
  const { stores, to, distance, via } = flags;
  const given = Object.entries(flags).filter(([flag]) => flag in KEYS || SAME.includes(flag));
  return {
    ...(stores !== undefined && { foodDays: stores, waterDays: stores }),
    // A new destination does not keep the old one's waypoints.
    ...((to ?? distance) !== undefined && { via: undefined }),
    ...Object.fromEntries(given.map(([flag, value]) => [KEYS[flag] ?? flag, value])),
    ...(via && { via: via.flatMap((text) => waypointsIn(text, world)) }),
  };
}

/** The destination that `--distance` and `--heading` give. */
export function beyondOf({ distance, heading }: SpecFlags, units: Units): Beyond | undefined {
  if (distance !== undefined) return { distance, headingDeg: heading ?? USUAL_HEADING_DEG, units };
  if (heading !== undefined) throw new InputError('--heading: say how far as well, such as --distance 300.');
  return undefined;
}

/** Runs `read`, and names the flag in place of the key of a spec that is at fault. */
export function forSpecFlags<T>(read: () => T, renamed: Readonly<Record<string, string>>): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [key] = error.path;
    if (typeof key !== 'string') throw error;
    const flag = renamed[key] ?? Object.keys(KEYS).find((each) => KEYS[each] === key) ?? key;
    throw new InputError(`--${flag}: ${error.message}`);
  }
}
