import { openCampaign, type OpenCampaign } from '../../../campaign/campaign.ts';
import { newCampaign } from '../../../campaign/new.ts';
import { LIMITS } from '../../../campaign/source.ts';
import { rescued } from '../../../campaign/travellers/rescue.ts';
import { InputError } from '../../../core/errors.ts';
import { applyImport } from '../../../formats/apply/apply.ts';
import type { ImportOptions } from '../../../formats/imported.ts';
import { isCampaign, isRecords, readImport, recognise, refuse } from '../../../formats/recognise.ts';
import { checkSize, textOf } from '../../../formats/unpack.ts';
import { isClimateFile } from '../climate/climate-file.ts';

/** What to do with a file. One that is none of these is refused here, with the reason. */
export async function sort(_: OpenCampaign, file: File) {
  const isYaml = /\.ya?ml$/i.test(file.name);
  if (isYaml) checkSize(file.size, LIMITS.megabytes);
  const text = await textOf(file);
  if (isClimateFile(text)) return { kind: 'records' } as const;
  if (isCampaign(text) && isYaml) return { kind: 'campaign', text } as const;
  if (await recognise(text)) return { kind: 'import' } as const;
  if (isYaml || isCampaign(text)) return { kind: 'campaign', text } as const;
  if (isRecords(text)) return { kind: 'records' } as const;
  return refuse(text);
}

/** With a `seed`, the file goes into a new campaign and not the open one. */
async function take(open: OpenCampaign, file: File, options: ImportOptions, seed?: string) {
  const imported = await readImport(await textOf(file), options);
  const map = 'map' in imported ? imported.map : undefined;
  const calendar = 'calendar' in imported ? imported : undefined;
  const name = (map ?? calendar?.calendar)?.name ?? file.name.replace(/\..*/, '');
  const into =
    seed === undefined
      ? open
      : openCampaign(
          await newCampaign({ seed, name, units: open.campaign.units, awaitsMap: map !== undefined }),
        );
  const { text, summary } = applyImport(into, imported);
  const sound = map ? rescued(text) : { text, notes: [] };
  return {
    text: sound.text,
    summary: { ...summary, warnings: [...summary.warnings, ...sound.notes] },
    calendars: calendar?.choices,
    hex: map && { size: map.hexMiles ?? map.hexKm, inMiles: map.hexMiles !== undefined },
    hasLatitudes: map?.temperatureC !== undefined,
  };
}

export async function preview(open: OpenCampaign, file: File, options: ImportOptions, seed?: string) {
  const { text, ...account } = await take(open, file, options, seed);
  return account;
}

/** The text of a new campaign with the file in it. */
export const begin = async (open: OpenCampaign, file: File, options: ImportOptions, seed: string) =>
  (await take(open, file, options, seed)).text;

/** The file is read afresh, since the campaign or the choices may have changed after the preview. */
export async function accept(open: OpenCampaign, file: File, options: ImportOptions, warningsSeen: number) {
  const { text, summary } = await take(open, file, options);
  if (summary.warnings.length > warningsSeen) throw new InputError('read the warning, then try again.');
  return text;
}
