/** Adds what a reader gave to a campaign, from text to text, and gives an account of it. */
import type { Calendar } from '../../calendar/calendar.ts';
import { resolveCalendar } from '../../calendar/resolve.ts';
import type { CalendarSpec } from '../../calendar/spec.ts';
import { openCampaign, type OpenCampaign } from '../../campaign/campaign.ts';
import { edit } from '../../campaign/edit.ts';
import { check } from '../../campaign/read.ts';
import { calendarSchema } from '../../campaign/schema/calendar.ts';
import { quote, unplaced } from '../../core/errors.ts';
import { at, times } from '../../core/lists.ts';
import { round, round1, round2 } from '../../core/maths.ts';
import { HexMap } from '../../map/hex-map.ts';
import { listed, those, type Imported, type ImportedCalendar, type ImportedMap } from '../imported.ts';
import type { Refit } from './changes.ts';
import { redate } from './redate.ts';
import { remap } from './remap.ts';

type Figures =
  | {
      kind: 'calendar';
      yearDays: number;
      months: number;
      weekdays: number;
      moons: number;
      seasons: number;
      date: string;
    }
  | {
      kind: 'map';
      hexes: number;
      waterPct: number;
      columns: number;
      rows: number;
      hexKm: number;
      places: number;
      ports: number;
    };

export type Summary = Figures & {
  readonly tool: string;
  readonly name: string | undefined;
  /** A heading and a phrase for each thing taken. */
  readonly took: readonly (readonly [heading: string, phrase: string])[];
  readonly notes: readonly string[];
  readonly leftOut: readonly string[];
  readonly warnings: readonly string[];
};

type Taken = Refit & Pick<Summary, 'name' | 'took'> & { figures: Figures };

/** Enough years to show any leap rule's common year. */
const YEARS_SEEN = 400;

/** The commonest length of year, and then any others. */
function yearLengths(calendar: Calendar): number[] {
  const lengths = times(YEARS_SEEN, (year) => calendar.spanOfYear(year + 1).days);
  const countOf = (days: number) => lengths.filter((each) => each === days).length;
  return [...new Set(lengths)].sort((a, b) => countOf(b) - countOf(a) || a - b);
}

const namesOf = (items: readonly { name: string }[]): string =>
  listed([...new Set(items.map(({ name }) => name))]);

const ends = (names: readonly string[]): string =>
  names.length > 2
    ? `${names.length}, from ${at(names, 0)} to ${at(names, names.length - 1)}`
    : listed(names);

function takeCalendar(open: OpenCampaign, imported: ImportedCalendar): Taken {
  const { months = [], weekdays = [], moons = [], seasons = [], name } = imported.calendar;
  const spec: CalendarSpec = {
    ...imported.calendar,
    ...Object.fromEntries(
      those({ moons: moons.length === 0, seasons: seasons.length === 0 }).map((key) => [key, undefined]),
    ),
  };
  const calendar = unplaced(
    () => resolveCalendar(check(calendarSchema, spec)),
    'this calendar cannot be used: ',
  );
  const [yearDays = 0, ...others] = yearLengths(calendar);
  const festivals = months.filter(({ festival }) => festival);
  const leaps = others.length > 0 ? `, or ${others.slice(0, 4).join(' or ')} in a leap year` : '';
  const refit = redate(open, spec);
  const winter =
    'It has no seasons, so its year starts in winter, as ours does. Set "coldestDay" to change that.';
  return {
    ...refit,
    notes: [...refit.notes, ...those({ [winter]: seasons.length === 0 && spec.shortestDay === undefined })],
    name,
    figures: {
      kind: 'calendar',
      yearDays,
      months: months.length,
      weekdays: weekdays.length,
      moons: moons.length,
      seasons: seasons.length,
      date: calendar.numeric(calendar.firstDay),
    },
    took: [
      ['Year', `${yearDays} days${leaps}`],
      ['Months', ends(months.filter(({ festival }) => !festival).map((month) => month.name))],
      ['Festivals', namesOf(festivals)],
      ['Weekdays', ends(weekdays)],
      ['Hours', spec.hoursPerDay ? `${spec.hoursPerDay} a day` : ''],
      ['Moons', listed(moons.map((moon) => `${moon.name} (${round2(moon.periodDays)} days)`))],
      ['Seasons', namesOf(seasons)],
      ['Date', calendar.written(calendar.firstDay)],
    ],
  };
}

const latitudeText = (degrees: number): string => `${Math.abs(round1(degrees))}° ${degrees < 0 ? 'S' : 'N'}`;

function takeMap(open: OpenCampaign, imported: ImportedMap): Taken {
  const { map: spec } = imported;
  const { globe, home } = open.world.geography;
  const map = unplaced(() => new HexMap(spec, home.latitudeDeg, globe), 'this map cannot be used: ');
  const { columns, rows, hexKm } = map;
  const { drawn = times(map.count, (hex) => hex) } = imported;
  const waterPct = round1((100 * drawn.filter((hex) => map.isWater(hex)).length) / drawn.length);
  const places = Object.keys(imported.places);
  const ports = places.filter((name) => imported.places[name]?.port);
  const size = spec.hexMiles
    ? `${spec.hexMiles} miles`
    : spec.hexNmi
      ? `${spec.hexNmi} nautical miles`
      : `${hexKm} km`;
  const some = (names: readonly string[]) =>
    names.length > 3
      ? `${names.length}, such as ${listed(names.slice(0, 3).map(quote))}`
      : listed(names.map(quote));
  return {
    ...remap(open, imported, map),
    name: spec.name,
    figures: {
      kind: 'map',
      hexes: drawn.length,
      waterPct,
      columns,
      rows,
      hexKm: round2(hexKm),
      places: places.length,
      ports: ports.length,
    },
    took: [
      ['Hexes', `${columns} × ${rows}, each ${size} across; ${round(waterPct)}% water`],
      [
        'Latitude',
        spec.latitudeDeg === undefined
          ? ''
          : `${latitudeText(map.northDeg)} to ${latitudeText(map.southDeg)}`,
      ],
      [
        'Layers',
        listed(
          those({
            terrain: true,
            height: spec.heightM,
            temperature: spec.temperatureC,
            rain: spec.wetnessPct,
            winds: spec.windsFromDeg,
          }),
        ),
      ],
      ['Places', some(places)],
      ['Ports', some(ports)],
    ],
  };
}

/** The campaign's new text, which is sure to open. Do not save it without the GM's leave if there are warnings. */
export function applyImport(open: OpenCampaign, imported: Imported): { text: string; summary: Summary } {
  const { changes, figures, took, notes, name, warnings } =
    'calendar' in imported ? takeCalendar(open, imported) : takeMap(open, imported);
  const text = edit(open.text, ...changes);
  unplaced(() => openCampaign(text), 'the campaign would not open with this in it: ');
  const { tool, leftOut } = imported;
  const said = {
    took: took.filter(([, phrase]) => phrase),
    notes: [...imported.notes, ...notes],
    leftOut,
    warnings,
  };
  return { text, summary: { ...figures, tool, name, ...said } };
}
