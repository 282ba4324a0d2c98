/** Tells which tool made a file from what is in it, and loads that tool's reader alone. */
import { InputError } from '../core/errors.ts';
import type { Imported, ImportedCalendar, ImportedMap, ImportOptions } from './imported.ts';
import { parseJson, type Json } from './json.ts';

interface Format<Content> {
  readonly tool: string;
  readonly fits: (content: Content) => boolean;
  readonly load: () => Promise<(content: Content, options: ImportOptions) => ImportedCalendar | ImportedMap>;
}

const AZGAAR = "Azgaar's Fantasy Map Generator";

const has = (json: Json, ...paths: string[]): boolean =>
  paths.some((path) => path.split('.').reduce((part, key) => part.get(key), json).exists);

const JSON_FORMATS: readonly Format<Json>[] = [
  {
    tool: 'Fantasy-Calendar',
    fits: (json) => has(json, 'static_data'),
    load: async () => (await import('./calendars/fantasy-calendar.ts')).readFantasyCalendar,
  },
  {
    tool: 'Simple Calendar',
    fits: (json) => has(json, 'calendar.months.0.numberOfDays', 'exportVersion', 'monthSettings'),
    load: async () => (await import('./calendars/simple-calendar.ts')).readSimpleCalendar,
  },
  {
    tool: 'Calendarium',
    fits: (json) =>
      has(json, 'static.months', '0.static', 'calendars.0.static') ||
      (json.get('calendars').isList && json.get('calendars').count === 0),
    load: async () => (await import('./calendars/calendarium.ts')).readCalendarium,
  },
  {
    tool: 'Calendaria',
    fits: (json) => has(json, 'months.values', 'days.daysPerYear'),
    load: async () => (await import('./calendars/calendaria.ts')).readCalendaria,
  },
  {
    tool: 'Seasons & Stars',
    fits: (json) =>
      has(json, 'baseCalendar') || (has(json, 'months') && has(json, 'translations', 'intercalary')),
    load: async () => (await import('./calendars/seasons-and-stars.ts')).readSeasonsAndStars,
  },
  {
    tool: 'donjon',
    fits: (json) => has(json, 'year_len'),
    load: async () => (await import('./calendars/donjon.ts')).readDonjon,
  },
  {
    tool: AZGAAR,
    fits: (json) =>
      has(json, 'grid.cells', 'pack', 'mapCoordinates', 'info.mapName') ||
      json.get('type').text() === 'FeatureCollection',
    load: async () => (await import('./maps/azgaar.ts')).readAzgaarJson,
  },
];

const TEXT_FORMATS: readonly Format<string>[] = [
  {
    tool: AZGAAR,
    fits: (text) => /^\s*\d+\.[\d.]+\w?\|[^|\n]*(azgaar|\|.*\|)/i.test(text.slice(0, 500)),
    load: async () => (await import('./maps/azgaar.ts')).readAzgaarSave,
  },
  {
    tool: 'Text Mapper',
    fits: (text) =>
      !isCampaign(text) &&
      /^[ \t]*(-?\d\d-?\d\d(\d\d)?|-?\d{2,4}\.-?\d{2,4}(\.\d+)?)[ \t]+[a-z"“]/im.test(text),
    load: async () => (await import('./maps/text-mapper.ts')).readTextMapper,
  },
];

export const isCampaign = (text: string): boolean =>
  /^(\{\s*")?(format|seed|system|climate|calendar|today|places|map|pins)"?: /im.test(text);

/** By the words of their headings. The readers of records make sure. */
export const isRecords = (text: string): boolean =>
  /tmax|temp(?!l)|prcp|precip|rainfall|\b(jan|record|average|daily) (high|max)/i.test(text.slice(0, 3000));

/** Says what a file is, when it is not a calendar or a map. */
export function refuse(text: string): never {
  if (!/\S/.test(text)) throw new InputError('this is empty. Export it again.');
  if (isCampaign(text)) throw new InputError('this is a campaign already. Open it as one (--campaign).');
  if (isRecords(text))
    throw new InputError(
      'this looks like weather records. Make a climate of them with: weatherglass climate fit',
    );
  const tools = new Set([...JSON_FORMATS, ...TEXT_FORMATS].map(({ tool }) => tool));
  throw new InputError(
    `this is not a calendar or a map that Weatherglass knows. Export one from: ${[...tools].join(', ')}.`,
  );
}

async function readAs<Content>(
  formats: readonly Format<Content>[],
  content: Content,
  options: ImportOptions,
) {
  const format = formats.find(({ fits }) => fits(content));
  return format && { tool: format.tool, ...(await format.load())(content, options) };
}

/** Undefined for a file that none of the tools made. */
export function recognise(text: string, options: ImportOptions = {}): Promise<Imported | undefined> {
  const bare = text.trim().replace(/^```\w*\s+|```$/g, '');
  return /^([[{]|\/[/*])/.test(bare)
    ? readAs(JSON_FORMATS, parseJson(bare), options)
    : readAs(TEXT_FORMATS, bare, options);
}

/** Reads another tool's calendar or map. */
export const readImport = async (text: string, options?: ImportOptions): Promise<Imported> =>
  (await recognise(text, options)) ?? refuse(text);
