/** Checks the readers of calendars against real exports. The figures were worked out from the files by a separate program. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Calendar } from '../../src/calendar/calendar.ts';
import { openCampaign } from '../../src/campaign/campaign.ts';
import { times } from '../../src/core/lists.ts';
import { applyImport } from '../../src/formats/apply/apply.ts';
import { readImport } from '../../src/formats/recognise.ts';
import { inFolder } from '../folders.ts';

function seasonLengths({ spanOfYear, seasonName }: Calendar): number[] {
  const { firstDay, days } = spanOfYear(1491);
  const names = times(days, (day) => seasonName(firstDay + day, 45));
  return ['Spring', 'Summer', 'Autumn', 'Winter'].map(
    (season) => names.filter((name) => name === season).length,
  );
}

const FACTS = {
  days: (calendar: Calendar) => [1491, 1492, 1500].map((year) => calendar.spanOfYear(year).days),
  months: (calendar: Calendar) => calendar.monthsOf(1).length,
  week: (calendar: Calendar) => calendar.weekdays.length,
  moons: (calendar: Calendar) => calendar.moonsAt(0).map(({ periodDays }) => periodDays),
  today: (calendar: Calendar) => calendar.numeric(calendar.firstDay),
  epoch: (calendar: Calendar) => calendar.firstDay,
  weekday: (calendar: Calendar) => calendar.weekdays[calendar.weekdayOf(calendar.firstDay) ?? -1],
  moon: (calendar: Calendar) => calendar.moonsAt(calendar.firstDay + 0.5)[0]?.phaseName,
  seasons: seasonLengths,
};

const LEAPING = [365, 366, 366];
const fixed = (days: number) => [days, days, days];

// prettier-ignore
const SAMPLES: Record<string, Partial<Record<keyof typeof FACTS, unknown>>> = {
  'fantasy-calendar-gregorian.json': { days: [365, 366, 365], today: '2022-02-01', epoch: 738186, weekday: 'Tuesday', moon: 'new' },
  'fantasy-calendar-harptos.json':   { days: LEAPING, months: 17, today: '1498-14-02', epoch: 547054 },
  'simple-calendar-harptos.json':    { days: LEAPING, months: 18, week: 10, today: '1495-01-01' },
  'simple-calendar-golarion.json':   { days: LEAPING, today: '4710-01-01' },
  'simple-calendar-traveller.json':  { days: fixed(365), months: 2, moons: [], seasons: [0, 0, 0, 0] },
  'calendarium-greyhawk.data.json':  { days: fixed(364), months: 16, moons: [28, 91] },
  'calendaria-greyhawk.json':        { days: fixed(364), months: 16 },
  'calendarium-homebrew.json':       { days: fixed(360), week: 9, seasons: [80, 120, 60, 100], today: '757-03-34' },
  'seasons-and-stars-harptos.json':  { days: LEAPING },
  'seasons-and-stars-vale.json':     { days: fixed(364), months: 12 },
  'calendaria-harptos.json':         { days: LEAPING, today: '1501-01-01' },
  'donjon-homebrew.json':            { days: fixed(300), moons: [25, 61.5], weekday: 'Elm' },
};

const folder = inFolder('calendars');
assert.deepEqual(readdirSync(folder).sort(), Object.keys(SAMPLES).sort());
for (const [name, facts] of Object.entries(SAMPLES)) {
  const imported = await readImport(readFileSync(join(folder, name), 'utf8'));
  const { text, summary } = applyImport(openCampaign('seed: samples\n'), imported);
  const { calendar } = openCampaign(text).world;
  const found = Object.keys(facts).map((key) => [key, FACTS[key as keyof typeof FACTS](calendar)] as const);
  assert.deepEqual({ name, ...Object.fromEntries(found) }, { name, ...facts });
  assert.equal(summary.kind === 'calendar' && summary.yearDays, calendar.spanOfYear(1491).days, name);
  if (name.includes('vale')) assert.equal(calendar.monthsOf(1).filter(({ festival }) => festival).length, 4);
  console.log(`${name}: ${summary.tool}, ${FACTS.days(calendar).join(' / ')} days`);
}
