import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseBearing } from '../core/compass.ts';
import { findName, unknownName } from '../core/names.ts';
import { UNIT_SYSTEMS, type Units } from '../core/units.ts';
import { SYSTEM_IDS, type SystemId } from '../map/site.ts';

export const DEFAULT_CAMPAIGN = 'campaign.yaml';

export const FORMATS = ['table', 'json', 'csv', 'md'] as const;
export type Format = (typeof FORMATS)[number];

/** The flags that every command takes. */
export interface SharedFlags {
  readonly campaign?: string;
  readonly seed?: string;
  readonly climate?: string;
  readonly system?: SystemId;
  readonly date?: string;
  readonly at?: string;
  readonly units?: Units;
  readonly format?: Format;
  readonly out?: string;
}

export function addSharedFlags(program: Command): void {
  program
    .option('-c, --campaign <file>', `the campaign file (${DEFAULT_CAMPAIGN}, if it is there)`)
    .option('--seed <text>', 'any text; the same seed gives the same weather')
    .option('--climate <id|file>', 'a preset (see: climate list) or a climate file')
    .addOption(choiceOption('--system <name>', 'system', SYSTEM_IDS))
    .option('--date <date>', '1492-03-04, or as the calendar writes it; or tomorrow, or +3')
    .option('--at <place|hex>', 'a named place, a hex such as 0304, or a ship or party')
    .addOption(choiceOption('--units <units>', 'units', UNIT_SYSTEMS))
    .addOption(choiceOption('--format <format>', 'format', FORMATS))
    .option('-o, --out <file>', 'write the result to a file');
}

/** A command's own flags together with the shared ones. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- only the command knows its own flags
export const flagsOf = <Own = object>(command: Command): Own & SharedFlags => command.optsWithGlobals();

/** One of a few words, in any letter case. */
export function choiceOption(flags: string, kind: string, choices: readonly string[], help = ''): Option {
  return new Option(flags, [help, choices.join(', ')].filter(Boolean).join(': ')).argParser((text) => {
    const found = findName(text, choices);
    if (found === undefined) throw new InvalidArgumentError(`There is ${unknownName(kind, text, choices)}`);
    return found;
  });
}

export function numberFrom(least: number, most: number, whole = false): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text.replace('−', '-'));
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

export const wholeFrom = (least: number, most: number) => numberFrom(least, most, true);

export function bearingFrom(text: string): number {
  const degrees = parseBearing(text);
  if (degrees === undefined)
    throw new InvalidArgumentError('Give degrees or a compass point, such as 225 or SW.');
  return degrees;
}

/** The GM's own dice: `4,4,5`, `4 4 5` or `4-4-5`. */
export function facesFrom(text: string): number[] {
  const faces = text.split(/[\s,;+-]+/).filter(Boolean);
  if (faces.length > 0 && faces.every((face) => /^\d+$/.test(face))) return faces.map(Number);
  throw new InvalidArgumentError('Give the faces as numbers with commas between, such as 4,4,5.');
}
