/** A place's swell, landings, tides and currents: plain records, and tables of them. */
import { compassPoint, compassWords } from '../core/compass.ts';
import { bearingOf } from '../core/portable.ts';
import { InputError } from '../core/errors.ts';
import { times } from '../core/lists.ts';
import { hypot, round, round2 } from '../core/maths.ts';
import { clock } from '../core/text.ts';
import type { Units } from '../core/units.ts';
import type { Site } from '../map/site.ts';
import { LANDING_WORDS } from '../sea/landing.ts';
import { seaOf, type Sea } from '../sea/sea.ts';
import type { CurrentKind } from '../sea/spec.ts';
import type { Day } from '../world/day.ts';
import type { World } from '../world/world.ts';
import { counted, measuresIn } from '../core/measures.ts';
import type { Table } from './table.ts';

/** A tsunami's waves keep coming for hours. */
const TSUNAMI_HOURS = 6;

const CURRENT_WORDS: Record<Exclude<CurrentKind, 'still'>, string> = {
  main: 'A main current',
  side: 'A side current',
  reverse: 'A reverse current',
  'driven-reverse': 'A reverse current, driven by the main one,',
  'reverse-side': "A reverse current's side current",
};

/**
 * The log keeps a played day's sea but not its hours. They can be drawn again only while the campaign still gives the
 * day that was played, which another seed, climate or release does not.
 */
function canDrawHours({ seas, layers }: World, { site, day, played, sea, weather }: Day): boolean {
  if (!played) return true;
  const [seaNow, weatherNow] = [seas.on(site, day), layers.unloggedWeatherAt(site, day)];
  return (
    (['heightM', 'periodS'] as const).every((key) => seaNow?.[key] === sea?.[key]) &&
    (['windKmh', 'windFromDeg', 'pressureHpa'] as const).every((key) => weatherNow[key] === weather[key])
  );
}

function hoursOf({ seas, calendar }: World, site: Site, day: number, { tsunami }: Sea) {
  return times(calendar.hoursPerDay, (hour) => {
    const time = day + hour / calendar.hoursPerDay;
    const sinceTsunami = tsunami ? (time - day) * 24 + 1 - tsunami.hour : 0;
    const running = sinceTsunami > 0 && sinceTsunami <= TSUNAMI_HOURS;
    const { eastKmh, northKmh } = seas.currentAt(site, time);
    return {
      hour,
      ...seaOf(seas.wavesAt(site, time), running ? tsunami : undefined),
      tideM: round2(seas.tideAt(site, time)),
      currentKmh: round2(hypot(eastKmh, northKmh)),
      currentTowardsDeg: round(bearingOf(eastKmh, northKmh)) % 360,
    };
  });
}

/** One day's sea. The hours of `tides` and `hours` are the calendar's. */
export function seaRecord(world: World, site: Site, day: number, hourly: boolean) {
  const { seas, calendar } = world;
  const truth = world.day(day, site);
  const { sea } = truth;
  if (!sea || !site.openness)
    throw new InputError(
      `${site.name} is not by the sea. Choose a coastal place or climate (--at, --climate), or give the place "sea: beside".`,
    );
  const { range, turns } = seas.tidesOn(site, day);
  const { kind, towardsDeg, speedKmh } = seas.surfaceAt(site, day + 0.5);
  return {
    date: calendar.numeric(day),
    exposure: site.openness.exposure,
    fetch: site.openness.fetch,
    ...sea,
    tideRange: range,
    tides: turns.map(({ time, high, heightM }) => ({
      hour: Math.floor((time - day) * calendar.hoursPerDay * 100) / 100,
      high,
      heightM,
    })),
    current: { kind, towardsDeg: round(towardsDeg) % 360, speedKmh: round2(speedKmh) },
    /** Empty for a played day whose hours can no longer be drawn. */
    hours: hourly ? (canDrawHours(world, truth) ? hoursOf(world, site, day, sea) : []) : undefined,
  };
}

export type SeaRecord = ReturnType<typeof seaRecord>;

function turnsOf({ tides }: SeaRecord, high: boolean, height?: (metres: number) => string): string {
  return tides
    .filter((turn) => turn.high === high)
    .map((turn) => clock(Math.floor(turn.hour * 60) / 60) + (height ? ` (${height(turn.heightM)})` : ''))
    .join(', ');
}

export function seaTable(records: readonly SeaRecord[], world: World, site: Site, units: Units): Table {
  const { waves, speed } = measuresIn(units, true);
  const [first] = records;
  const hourly = records.flatMap(({ date, hours = [] }) =>
    hours.map((hour) => [
      ...(records.length > 1 ? [date] : []),
      clock(hour.hour),
      waves.value(hour.heightM),
      hour.periodS,
      hour.landing,
      waves.value(hour.tideM),
      speed.value(hour.currentKmh),
      speed.value(hour.currentKmh) > 0 ? compassPoint(hour.currentTowardsDeg) : '',
    ]),
  );
  const daily = (record: SeaRecord) => [
    record.date,
    waves.value(record.heightM),
    record.periodS,
    record.landing,
    turnsOf(record, true),
    turnsOf(record, false),
    record.tides.length > 0 && record.tideRange !== 'middling' ? record.tideRange : '',
  ];
  const swell = [`Sea ${waves.unit}`, 'Period s', 'Landing'];
  const flow = [`Tide ${waves.unit}`, `Current ${speed.unit}`, 'Sets'];
  return {
    title: `The sea at ${site.name}${first && records.length === 1 ? `, ${first.date}` : ''}`,
    headings:
      hourly.length > 0
        ? [...(records.length > 1 ? ['Date'] : []), 'Hour', ...swell, ...flow]
        : ['Date', ...swell, 'High water', 'Low water', 'Tides'],
    rows: hourly.length > 0 ? hourly : records.map(daily),
    notes: notesOn(records, world.calendar.hoursPerDay, units),
  };
}

function notesOn(records: readonly SeaRecord[], hoursPerDay: number, units: Units): string[] {
  const { waves, speed } = measuresIn(units, true);
  const great = (record: SeaRecord, name: string, wave: Sea['tsunami']) =>
    wave
      ? [
          `${name} of ${waves.text(wave.heightM)} on ${record.date}, at ${clock((wave.hour * hoursPerDay) / 24)}.`,
        ]
      : [];
  const tides = (record: SeaRecord) => {
    const [highs, lows] = [true, false].map((high) => turnsOf(record, high, (metres) => waves.text(metres)));
    const range = { springs: ' Spring tides.', neaps: ' Neap tides.', middling: '' }[record.tideRange];
    return record.tides.length > 0
      ? `High water ${highs ?? ''}. Low water ${lows ?? ''}.${range}`
      : 'There is no tide.';
  };
  const setting = ({ exposure, fetch, current: { kind, towardsDeg, speedKmh } }: SeaRecord) =>
    `Exposure ${exposure}, fetch ${fetch}. ` +
    (kind === 'still'
      ? 'There is no current but the tide.'
      : `${CURRENT_WORDS[kind]} sets ${compassWords(towardsDeg)} at ${speed.text(speedKmh)}.`);
  const landings = new Set(
    records.flatMap((record) =>
      (record.hours?.length ? record.hours : [record]).map(({ landing }) => landing),
    ),
  );
  const hourless = records.filter(({ hours }) => hours?.length === 0).length;
  return [
    ...(hourless > 0
      ? [
          `No hours are shown for ${counted(hourless, 'day')} played under other weather: the log keeps only the day’s sea.`,
        ]
      : []),
    ...records.flatMap((record) => [
      ...great(record, 'A tsunami', record.tsunami),
      ...great(record, 'A rogue wave', record.rogueWave),
    ]),
    ...(records.length === 1 ? records.map(tides) : []),
    ...records.slice(0, 1).map(setting),
    ...Object.entries(LANDING_WORDS)
      .filter(([landing]) => landings.has(landing as Sea['landing']))
      .map(([landing, words]) => `Landing ${landing}: ${words}`),
  ];
}
