import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import type { Command } from 'commander';
import { SETTINGS, type Setting } from '../../climate/climate.ts';
import { resolveClimate } from '../../climate/resolve.ts';
import { InputError } from '../../core/errors.ts';
import { climateFile } from '../../fit/climate-file.ts';
import { gregorian } from '../../fit/records.ts';
import { fitFiles, MOST_RECORDS_MB, type RecordsFile, refuseTooMuch } from '../../formats/records/read.ts';
import { textOf as unpacked } from '../../formats/unpack.ts';
import { climateTable, climateYearOf } from '../../report/climate-year.ts';
import { isSameFile, onFile, readBytes } from '../files.ts';
import { choiceOption, flagsOf, numberFrom, type SharedFlags } from '../flags.ts';
import { print, tell } from '../output/print.ts';

interface Flags extends SharedFlags {
  columns?: string;
  station?: string;
  name?: string;
  latitude?: number;
  height?: number;
  setting?: Setting;
}

export function defineFit(command: Command): void {
  command
    .description('a climate from real records: hourly, daily, monthly, or a Wikipedia box')
    .argument('<files...>', 'CSV, GHCN .dly, Open-Meteo JSON or text; a folder of them; or - to paste')
    .option('--columns <pairs>', 'headings that are not recognised: date=Datum,high=TX,low=TN,rain=RR:inches')
    .option('--station <name>', 'one of several in the file')
    .option('--name <text>', 'what to call the climate')
    .option('--latitude <degrees>', 'negative in the south', numberFrom(-90, 90))
    .option('--height <metres>', 'where the records were taken', numberFrom(-500, 9000))
    .addOption(choiceOption('--setting <setting>', 'setting', SETTINGS))
    .addHelpText('after', '\nHere --units gives the units of a file that names none.')
    .action((paths: string[]) => printFit(paths, flagsOf<Flags>(command)));
}

async function filesIn(path: string): Promise<string[]> {
  if (path === '-' || !(await onFile(path, () => stat(path))).isDirectory()) return [path];
  const entries = await onFile(path, () => readdir(path, { withFileTypes: true }));
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map(({ name }) => join(path, name))
    .sort();
}

/** Meteostat and NOAA publish their files gzipped. */
async function recordsIn(path: string): Promise<string> {
  const bytes = await readBytes(path, MOST_RECORDS_MB);
  return unpacked(new Blob([bytes])).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  });
}

async function readAll(paths: string[], out: string | undefined): Promise<RecordsFile[]> {
  const files: RecordsFile[] = [];
  for (const name of (await Promise.all(paths.map(filesIn))).flat()) {
    if (out !== undefined && isSameFile(out, name)) {
      throw new InputError(`--out ${out} would overwrite the records. Choose another name.`);
    }
    files.push(
      name === '-'
        ? { name: 'pasted text', text: await textOf(process.stdin) }
        : { name, text: await recordsIn(name) },
    );
    refuseTooMuch(files);
  }
  return files;
}

async function printFit(paths: string[], flags: Flags): Promise<void> {
  const { latitude: latitudeDeg, height: heightM, out } = flags;
  const { spec, notes } = fitFiles(await readAll(paths, out), { ...flags, latitudeDeg, heightM });
  const year = climateYearOf(resolveClimate(spec), gregorian(), gregorian().firstDay);
  await print(flags, {
    json: spec,
    tables: [climateTable(year, 'metric')],
    text: () => climateFile(spec, notes),
  });
  // Without --out, the notes are the comments at the top of the result.
  if (out !== undefined || flags.format !== undefined || !process.stdout.isTTY) notes.forEach(tell);
  if (out !== undefined) tell(`Written to ${out}. See it with: weatherglass climate show ${out}`);
}
