/** Storms as the GM looks them up: plain records, and tables of them. */
import { beaufortOf } from '../core/beaufort.ts';
import { compassPoint } from '../core/compass.ts';
import { kmBetween, type Point } from '../core/plane.ts';
import { bearingOf } from '../core/portable.ts';
import { at } from '../core/lists.ts';
import { round, round1, sum } from '../core/maths.ts';
import { chooseName } from '../core/names.ts';
import { InputError, quote } from '../core/errors.ts';
import { clock } from '../core/text.ts';
import type { Units } from '../core/units.ts';
import { OFF_MAP } from '../map/grid.ts';
import type { Site } from '../map/site.ts';
import { endsAt, formsAt, identityOf, radiusOf, type Storm } from '../storm/storm.ts';
import { visitOf } from '../storm/visit.ts';
import { STORM_BANDS } from '../weather/weather.ts';
import type { World } from '../world/world.ts';
import { counted, measuresIn } from '../core/measures.ts';
import type { Table } from './table.ts';

/** A name is looked for this many days each side of the date. */
const LOOKED_FOR_DAYS = 400;

const bearingTo = (from: Point, to: Point): number =>
  round(bearingOf(to.xKm - from.xKm, to.yKm - from.yKm)) % 360;

/** One storm as it stands from a site. Hours are the calendar's. */
export function stormRecord({ calendar, geography: { map } }: World, storm: Storm, site: Site) {
  const moment = (time: number) => {
    const hours = round(time * 24);
    const day = Math.floor(hours / 24);
    return { date: calendar.numeric(day), hour: ((hours - day * 24) * calendar.hoursPerDay) / 24 };
  };
  const { closestKm, closestAt, stays } = visitOf(storm, site);
  return {
    name: storm.name,
    rules: storm.shape === 'round' ? 'natural' : 'hex',
    clockwise: storm.clockwise,
    forms: moment(formsAt(storm)),
    ends: moment(endsAt(storm)),
    peakWindKmh: Math.max(...storm.fixes.map(({ windKmh }) => windKmh)),
    closest: { ...moment(closestAt), distanceKm: round(closestKm) },
    bands: stays.map(({ band, from, to }) => ({
      band,
      reaches: moment(from),
      leaves: moment(to),
      hours: round1((to - from) * calendar.hoursPerDay),
    })),
    track: storm.fixes.slice(0, -1).map((fix, index) => {
      // The last leg of a hex storm is cut short by its end.
      const leg = Math.max(storm.shape === 'round' ? index : Math.min(index, storm.fixes.length - 3), 0);
      const [from, to] = [at(storm.fixes, leg), at(storm.fixes, leg + 1)];
      const hex = map?.hexAt(fix.xKm, fix.yKm) ?? OFF_MAP;
      return {
        ...moment(fix.hour / 24),
        hex: hex === OFF_MAP ? undefined : map?.label(hex),
        distanceKm: round(kmBetween(site, fix)),
        bearingDeg: bearingTo(site, fix),
        headingDeg: bearingTo(from, to),
        speedKmh: round1(kmBetween(from, to) / (to.hour - from.hour)),
        windKmh: fix.windKmh,
        radiusKm: radiusOf(fix),
      };
    }),
  };
}

export type StormRecord = ReturnType<typeof stormRecord>;

/** The storms of some days around a site. With a map, those that never touch it are left out. */
export function stormsAround(world: World, site: Site, day: number, days: number): Storm[] {
  const { map } = world.geography;
  const isFelt = ({ fixes }: Storm) =>
    !map || site.hex === undefined || fixes.some((fix) => map.beyondKm(fix.xKm, fix.yKm) < radiusOf(fix));
  return world.storms.between(site, day, day + days - 1).filter(isFelt);
}

/** The storm of that name which is nearest to the day. */
export function stormNamed(world: World, site: Site, day: number, name: string): Storm {
  const storms = world.storms.between(site, day - LOOKED_FOR_DAYS, day + LOOKED_FOR_DAYS);
  if (storms.length === 0)
    throw new InputError(`no storm ${quote(name)}: none blows within a year of that date.`);
  // A placed storm that was played under other rules is here twice, and on a played day the log's is meant.
  const blowing = world.storms.on(site, day).map(identityOf);
  const daysOff = (storm: Storm) =>
    blowing.includes(identityOf(storm)) ? -1 : Math.abs(formsAt(storm) - day);
  storms.sort((a, b) => daysOff(a) - daysOff(b));
  const names = storms.map((storm) => storm.name);
  return at(storms, names.indexOf(chooseName('storm', name, names, 'weatherglass storm --days 365')));
}

const shown = ({ date, hour }: StormRecord['forms']): string => `${date} ${clock(hour)}`;

export function stormsTable(records: readonly StormRecord[], site: Site, units: Units): Table {
  const { wind, distance } = measuresIn(units, site.atSea);
  return {
    title: `Storms around ${site.name}`,
    headings: [
      'Name',
      'Forms',
      'Ends',
      `Peak ${wind.unit}`,
      'Force',
      `Closest ${distance.unit}`,
      'Band here',
    ],
    rows: records.map(({ name, forms, ends, peakWindKmh, closest, bands }) => [
      name,
      forms.date,
      ends.date,
      wind.value(peakWindKmh),
      beaufortOf(peakWindKmh),
      distance.value(closest.distanceKm),
      STORM_BANDS.findLast((band) => bands.some((stay) => stay.band === band)) ?? 'none',
    ]),
  };
}

/** When each band reaches and leaves the site. */
export function bandsTable({ name, bands }: StormRecord, site: Site): Table {
  return {
    title: `${name} at ${site.name}`,
    headings: ['Band', 'Reaches', 'Leaves', 'Hours'],
    rows: bands.map(({ band, reaches, leaves, hours }) => [band, shown(reaches), shown(leaves), hours]),
  };
}

export function trackTable(record: StormRecord, site: Site, units: Units): Table {
  const { wind, distance, speed } = measuresIn(units, site.atSea);
  const { name, track, closest, bands, ends } = record;
  const mapped = site.hex !== undefined;
  const hours = sum(bands.map((stay) => stay.hours));
  const stay =
    hours > 0 ? `Its bands are overhead for ${counted(round(hours), 'hour')}.` : 'No band reaches there.';
  return {
    title: `The track of ${name}`,
    headings: [
      'When',
      ...(mapped ? ['Hex'] : []),
      'Eye lies',
      'Moving',
      `Wind ${wind.unit}`,
      `Radius ${distance.unit}`,
    ],
    rows: track.map((fix) => [
      shown(fix),
      ...(mapped ? [fix.hex ?? 'off'] : []),
      fix.distanceKm < 2 ? 'overhead' : `${distance.text(fix.distanceKm)} ${compassPoint(fix.bearingDeg)}`,
      `${compassPoint(fix.headingDeg)} ${speed.text(fix.speedKmh)}`,
      wind.value(fix.windKmh),
      distance.value(fix.radiusKm),
    ]),
    notes: [
      `It is gone by ${shown(ends)}.`,
      `The eye is closest to ${site.name} at ${shown(closest)}: ${distance.text(closest.distanceKm)}. ${stay}`,
    ],
  };
}
