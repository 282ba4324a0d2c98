/** What a column holds, going by its heading. */
import type { Quantity } from '../../fit/records.ts';

export type Role =
  | Quantity
  | 'date'
  | 'time'
  | 'hour'
  | 'year'
  | 'month'
  | 'day'
  | 'dayOfYear'
  | 'station'
  | 'name'
  | 'latitude'
  | 'height';

export interface Meaning {
  readonly role: Role;
  /** Of two columns with one role, the higher is used. */
  readonly rank: number;
}

/** Words that say nothing of which quantity it is. */
const FILLER =
  'daily|monthly|actual|observed|mean|average|avg|ave|normal|total|sum|amount|air|at|m|height|day|of|in|deg|degrees?';
const TEMPERATURE = `${FILLER}|temperature|temp|t|c|f|celsius|fahrenheit`;
const DEPTH = `${FILLER}|cm|inch|inches|millimet(?:re|er)s`;

/** A heading made of one of `words` and nothing else but `filler`. */
const only = (words: string, filler = FILLER) => new RegExp(`^(?:${filler})*(?:${words})(?:${filler})*$`);

/** Headings that hold a quantity's name but mean something else. */
const DECOYS =
  /flag|attrib|qual|record|extreme|highest|lowest|absolute|apparent|feel|dew|soil|grass|ground|sea(?!son)|(?<!dry)bulb|humidex|chill|gust|risk|tomorrow|today|snow|hour|prob|type|period|accumulation|source|anomal|time|depart|dir|specific|precipcover|afternoon/;

/** Tried in order on the heading's letters alone, without anything in brackets. */
// prettier-ignore
const RULES: readonly (readonly [RegExp, Role, rank: number])[] = [
  [only('date|datetime|datum|messdatum|yyyymmdd|fecha', 'local|measurement|observation|obs|valid|utc|lst|time'), 'date', 3],
  [only('time|timestamp', 'local|utc|lst'),                'time', 2],
  [only('hour|hr|hh', 'local|utc|lst'),                    'hour', 2],
  [only('year|yr|yyyy', 'local'),                          'year', 2],
  [only('month|months|mo|mon', 'local'),                   'month', 2],
  [/^(monthname|mm)$/,                                     'month', 1],
  [only('day|dy|dd|dayofmonth', 'local'),                  'day', 2],
  [/^(doy|yday|dayofyear|julianday)$/,                     'dayOfYear', 2],
  [/^((station|location)(id)?|city|stn)$/,                 'station', 2],
  [/^(name|stationname)$/,                                 'name', 2],
  [/^(latitude|lat)$/,                                     'latitude', 2],
  [/^(elevation|altitude)m?$/,                             'height', 2],
  // In a Wikipedia box, "mean maximum" is the hottest day of a usual month.
  [/^meanmaximum[cf]?$/,                                   'highC', 2],
  [/^meanminimum[cf]?$/,                                   'lowC', 2],
  [only('maximum|max|highs?|hi|tx|txk', TEMPERATURE),      'highC', 3],
  [only('minimum|min|lows?|lo|tn|tnk', TEMPERATURE),       'lowC', 3],
  [only('precip(?:itation)?days|wetdays', DEPTH),          'wetDays', 3],
  [only('precipitation|precip|prcp|prec|pcpn|ppt|prectotcorr|rsk|rr', DEPTH), 'precipitationMm', 3],
  [only('rain|rainfall', DEPTH),                           'precipitationMm', 2],
  [only('tavg|tmean|tmk|tg|dailymean|mean|temperature|temp', TEMPERATURE), 'meanC', 2],
  [/^(rh|rhum|rhav|rhm|upm)$/,                             'humidityPct', 2],
  [/^cldc$/,                                               'cloudPct', 2],
  [/^(awnd|wspd)$/,                                        'windKmh', 2],
];

/** Tried on a heading that has other words besides, if it is no decoy. */
// prettier-ignore
const LOOSE_RULES: readonly (readonly [RegExp, Role])[] = [
  [/^(?!.*(max|min|high|low)).*humid/,                     'humidityPct'],
  [/^(?!.*(max|min|high|low|mid|days|base)).*cloud/,       'cloudPct'],
  [/^(?!.*(max|min|high|low|run|days|bearing)).*wind/,     'windKmh'],
  [/(wet|rain|precip).*days|days.*(rain|precip)/,          'wetDays'],
  [/^(?!.*(max|min|days)).*(precip|rain)/,                 'precipitationMm'],
  [/^(?!.*days)(?=.*temp).*(max|high)/,                    'highC'],
  [/^(?!.*days)(?=.*temp).*(min|low)/,                     'lowC'],
  [/^date|date$/,                                          'date'],
];

/** Open-Meteo also gives the air at the height of a turbine, and higher. */
const ALOFT = /_(([5-9]\d|\d{3})m|\d+hPa)\b/i;

/** No real heading is longer, and the patterns are slow on what is. */
const MOST_LETTERS = 70;

export const lettersOf = (heading: string): string =>
  heading
    .slice(0, 200)
    .toLowerCase()
    .replace(/\([^)]*\)|\[[^\]]*\]|[^a-z]/g, '');

export function meaningOf(heading: string): Meaning | undefined {
  const letters = lettersOf(heading);
  if (letters === '' || letters.length > MOST_LETTERS || ALOFT.test(heading)) return undefined;
  const exact = RULES.find(([pattern]) => pattern.test(letters));
  // What was observed outranks the average that some files print beside it.
  if (exact) return { role: exact[1], rank: exact[2] + Number(/actual|observed/.test(letters)) };
  const loose = DECOYS.test(letters) ? undefined : LOOSE_RULES.find(([pattern]) => pattern.test(letters));
  return loose && { role: loose[1], rank: 1 };
}
