import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { openCampaign, type OpenCampaign } from '../../campaign/campaign.ts';
import { newCampaign } from '../../campaign/new.ts';
import { InputError, quote, unplaced } from '../../core/errors.ts';
import { applyImport, type Summary } from '../../formats/apply/apply.ts';
import { SIZE_SOURCES, type Imported, type ImportOptions } from '../../formats/imported.ts';
import { readImport } from '../../formats/recognise.ts';
import { MOST_IMPORT_MB, textOf } from '../../formats/unpack.ts';
import { changeCampaign, keepCopy } from '../change.ts';
import { readBytes, writeWhole } from '../files.ts';
import { choiceOption, DEFAULT_CAMPAIGN, flagsOf, numberFrom, type SharedFlags } from '../flags.ts';
import { checkOut, print, tell } from '../output/print.ts';
import { freshSeed, overridesOf } from '../session.ts';

interface Flags extends ImportOptions, SharedFlags {
  readonly latitude?: number;
  readonly force?: boolean;
}

async function readFile(file: string, flags: Flags): Promise<Imported> {
  const bytes = await readBytes(file, MOST_IMPORT_MB);
  try {
    const text = await textOf(new Blob([bytes]));
    return await readImport(text, { ...flags, latitudeDeg: flags.latitude });
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}

async function importInto(path: string, file: string, flags: Flags): Promise<Summary | undefined> {
  const imported = await readFile(file, flags);
  const apply = (open: OpenCampaign) => unplaced(() => applyImport(open, imported), `${file}: `);
  if (!existsSync(path)) {
    const { units } = flags;
    await checkOut(flags);
    const fresh = await newCampaign({
      seed: freshSeed(),
      units,
      awaitsMap: 'map' in imported,
      ...(await overridesOf(flags)),
    });
    const { text, summary } = apply(openCampaign(fresh, path));
    await writeWhole(path, text);
    tell(`Started ${path}.`);
    return summary;
  }
  let done: Summary | undefined;
  await changeCampaign(flags, async (open) => {
    const { text, summary } = apply(open);
    const { warnings, kind } = summary;
    if (warnings.length > 0 && !flags.force)
      throw new InputError(
        [
          `${file}: this ${kind} would change the meaning of what is in ${path}.`,
          ...warnings,
          'Nothing was changed. To go ahead, add --force.',
        ].join('\n'),
      );
    if (text !== open.text && (warnings.length > 0 || typeof open.campaign[kind] === 'object'))
      await keepCopy(path);
    done = summary;
    return text;
  });
  return done;
}

function report(flags: Flags, summary: Summary): Promise<void> {
  const { kind, name, tool, took, leftOut, notes, warnings } = summary;
  const title = `Took ${name ? `the ${kind} ${quote(name)}` : `a ${kind}`} from ${tool}.`;
  const rows = leftOut.length > 0 ? [...took, ['Left out', leftOut.join('; ')] as const] : took;
  const remarks = [...notes, ...warnings];
  const indent = ' '.repeat(13);
  return print(flags, {
    json: { ...summary, took: Object.fromEntries(took) },
    tables: [{ title, headings: ['part', 'taken'], rows, notes: remarks }],
    text: (screen) =>
      [
        screen.bold(screen.paragraph(title)),
        ...rows.map(([heading, phrase]) =>
          screen.paragraph(phrase, indent, `  ${heading}`.padEnd(indent.length)),
        ),
        '\n',
        ...remarks.map((remark) => screen.paragraph(remark)),
      ].join(''),
  });
}

const sizeOption = (flag: string, unit: string, least: number, most: number, ...others: string[]) =>
  new Option(`${flag} <size>`, `the size of a map's hexes, in ${unit}`)
    .argParser(numberFrom(least, most))
    .conflicts(others);

export function define(command: Command): void {
  command
    .argument('<file>', 'a calendar or a map, as its tool saves it')
    .addOption(sizeOption('--hex-miles', 'miles', 1, 1200, 'hexKm', 'hexNmi'))
    .addOption(sizeOption('--hex-km', 'kilometres', 1, 2000, 'hexNmi'))
    .addOption(sizeOption('--hex-nmi', 'nautical miles', 1, 1200))
    .addOption(choiceOption('--size-from <source>', 'source', SIZE_SOURCES, "what sets an Azgaar map's size"))
    .option('--latitude <degrees>', 'the middle of a Text Mapper map; south is negative', numberFrom(-90, 90))
    .option('--calendar <name>', 'the one to take, from a file that holds several')
    .option('--force', 'go ahead, though pins or the log will mean something else')
    .action(async (file: string) => {
      const flags = flagsOf<Flags>(command);
      const summary = await importInto(flags.campaign ?? DEFAULT_CAMPAIGN, file, flags);
      if (summary) await report(flags, summary);
    });
}
