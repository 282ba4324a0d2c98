import type { Calendar } from '../../../calendar/calendar.ts';
import { yearName, yearOf } from '../../../calendar/period.ts';
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { WET_DAY_MM } from '../../../climate/climate.ts';
import { unplaced } from '../../../core/errors.ts';
import { at } from '../../../core/lists.ts';
import { mean, round, sum } from '../../../core/maths.ts';
import type { Condition } from '../../../effects/spec.ts';
import { longDate, placeName } from '../../../report/forecast/phrases.ts';
import type { Day } from '../../../world/day.ts';
import { findSpells } from '../../../world/find.ts';
import type { World } from '../../../world/world.ts';
import { glanceAt } from '../../engine/glance.ts';
import type { Report } from '../../engine/job.ts';
import type { Paper } from './papers.ts';
import { pagesOf } from './pages.ts';

const MOST_SPELLS = 5;
/** A century of Earth's. */
const DAYS_SEARCHED = 36_525;
const QUARTERS = ['new', 'first quarter', 'full', 'last quarter'];

/** The moons that are new, full or at a quarter at some moment of a day. */
function quartersOn(calendar: Calendar, day: number) {
  const before = calendar.moonsAt(day);
  return calendar.moonsAt(day + 1).flatMap(({ name, phase }, moon) => {
    const quarter = Math.floor(phase * 4);
    const comes = quarter !== Math.floor(at(before, moon).phase * 4);
    return comes ? [{ phase: quarter / 4, label: `${name}, ${at(QUARTERS, quarter)}` }] : [];
  });
}

function stormOver(world: World, day: Day): string | undefined {
  const near = day.played || world.storms.touches(day.site, day.day);
  return near ? day.hours.find(({ storm }) => storm)?.storm?.name : undefined;
}

function cellOf(world: World, day: Day) {
  const { calendar } = world;
  return {
    ...glanceAt(calendar, day),
    written: longDate(calendar, day.day),
    number: calendar.dateOf(day.day).day,
    weekday: calendar.weekdayOf(day.day),
    moons: quartersOn(calendar, day.day),
    storm: stormOver(world, day),
    pinned: world.layers.pinsOn(day.site, day.day).length > 0,
    played: day.played,
  };
}

export type Cell = ReturnType<typeof cellOf>;

/** What a month and a year both have: a title, and a day of the one before and of the one after. */
function spanOf(world: World, place: string | undefined, title: string, firstDay: number, days: number) {
  const site = world.site(place);
  return {
    title,
    place: placeName(site),
    atSea: site.atSea,
    firstDay,
    before: firstDay - 1,
    after: firstDay + days,
  };
}

export function month({ world }: OpenCampaign, day: number, place: string | undefined) {
  const { calendar } = world;
  const pages = pagesOf(calendar, day);
  const page = at(
    pages,
    pages.findLastIndex(({ firstDay }) => firstDay <= day),
  );
  const days = world.days(page.firstDay, page.days, place);
  return {
    ...spanOf(
      world,
      place,
      `${page.name} ${yearName(calendar, calendar.dateOf(day).year)}`,
      page.firstDay,
      page.days,
    ),
    seasons: [...new Set(days.map(({ season }) => season))],
    weekdays: calendar.weekdays,
    parts: page.parts.map(({ name, festival, firstDay, days: count }) => ({
      name,
      festival,
      cells: days
        .slice(firstDay - page.firstDay)
        .slice(0, count)
        .map((each) => cellOf(world, each)),
    })),
  };
}

export type MonthView = ReturnType<typeof month>;

export function year({ world }: OpenCampaign, day: number, place: string | undefined) {
  const { calendar } = world;
  const span = yearOf(calendar, day);
  const days = world.days(span.firstDay, span.days, place).map((each) => ({
    ...glanceAt(calendar, each),
    usualHighC: each.normals.highC,
    usualLowC: each.normals.lowC,
    storm: stormOver(world, each),
  }));
  const months = pagesOf(calendar, day).map(({ name, firstDay, days: count }) => {
    const own = days.slice(firstDay - span.firstDay).slice(0, count);
    return {
      name,
      firstDay,
      highC: mean(own.map(({ highC }) => highC)),
      lowC: mean(own.map(({ lowC }) => lowC)),
      precipitationMm: round(sum(own.map(({ precipitationMm }) => precipitationMm))),
      wetDays: own.filter(({ precipitationMm }) => precipitationMm >= WET_DAY_MM).length,
      storms: [...new Set(own.flatMap(({ storm }) => storm ?? []))],
    };
  });
  const title = `The year ${yearName(calendar, calendar.dateOf(day).year)}`;
  return { ...spanOf(world, place, title, span.firstDay, span.days), days, months };
}

export type YearView = ReturnType<typeof year>;

/** A date as the GM typed it. What it leaves out is taken from `nearDay`; a bare number is a year. */
export function dayOf({ world: { calendar } }: OpenCampaign, text: string, nearDay: number): number {
  return unplaced(() =>
    /^\s*-?\d+\s*$/.test(text)
      ? calendar.dayOf({ year: Number(text), month: 1, day: 1 })
      : calendar.parse(text, nearDay),
  );
}

/** What this campaign adds to the things that can be searched for. */
export function searchable({ campaign: { effects }, world: { calendar, today } }: OpenCampaign) {
  const { rules = [], weather = [] } = typeof effects === 'object' ? effects : {};
  return {
    moons: calendar.moonsAt(today).map(({ name }) => name),
    months: pagesOf(calendar, today).map(({ name }) => name),
    own: [
      ...rules.map(({ name, when }) => ({ name, when })),
      ...weather.map(({ name }) => ({ name, when: { event: [name] } })),
    ],
  };
}

export function find(
  { world }: OpenCampaign,
  when: Condition,
  fromDay: number,
  place: string | undefined,
  report: Report,
) {
  const { calendar } = world;
  const site = world.site(place);
  const search = findSpells(world, when, { site, fromDay, days: DAYS_SEARCHED, mostSpells: MOST_SPELLS });
  const spells = unplaced(() => {
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return step.value;
      report(step.value);
    }
  });
  return {
    place: placeName(site),
    until: calendar.written(fromDay + DAYS_SEARCHED - 1),
    spells: spells.map((spell) => {
      const first = world.day(spell.day, site);
      return { ...cellOf(world, first), days: spell.days, summary: first.summary };
    }),
  };
}

export type Found = ReturnType<typeof find>;

/** The writers carry a typeface and a zip library, so they are loaded only when wanted. */
export const paper = async (open: OpenCampaign, wanted: Paper) =>
  (await import('./papers.ts')).write(open, wanted);
