/** A campaign keeps its dates as year, month and day, so another calendar can change what they mean. */
import { resolveCalendar } from '../../../calendar/resolve.ts';
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { edit } from '../../../campaign/edit.ts';
import { listOf, swapped, valueAt } from '../../../campaign/plain.ts';
import { check } from '../../../campaign/read.ts';
import { changed, saved } from '../../../campaign/saving.ts';
import { calendarSchema } from '../../../campaign/schema/calendar.ts';
import { InputError, unplaced } from '../../../core/errors.ts';
import { redate } from '../../../formats/apply/redate.ts';
import type { PinSpec } from '../../../world/spec.ts';

const DATES = /^\/(today|pins\/\d+\/(date|to)|(storms\/placed|sea\/tsunamis)\/\d+\/date)$/;
const DATED = [['pins'], ['storms', 'placed'], ['sea', 'tsunamis']];

const specOf = (spec: unknown) => check(calendarSchema, spec ?? 'gregorian');

/** Today in the new calendar, to offer the GM; undefined if every date would stay the day that it is. */
export function todayIfMoved({ campaign, world }: OpenCampaign, spec: unknown): string | undefined {
  const [old, next] = [world.calendar, resolveCalendar(specOf(spec))];
  const { log } = world.layers;
  const dated = DATED.flatMap((path) => listOf(valueAt(campaign, path))) as PinSpec[];
  const played = log.siteIds.flatMap((id) => log.daysAt(id).days);
  const days = [world.today, ...played, ...dated.map(({ date }) => old.parse(date))];
  if (old.hoursPerDay === next.hoursPerDay && days.every((day) => old.numeric(day) === next.numeric(day)))
    return undefined;
  try {
    const fresh = days.length === 1 && typeof spec === 'string';
    return next.written(fresh ? next.firstDay : next.parse(old.numeric(world.today)));
  } catch (error) {
    if (error instanceof InputError) return next.written(next.firstDay);
    throw error;
  }
}

/** For a calendar that moves no date. One that names its month is put in numbers, since the month may be renamed. */
export function setCalendar(open: OpenCampaign, spec: unknown): string {
  const { calendar } = open.world;
  const inNumbers = swapped(open.campaign, DATES, (date) => calendar.numeric(calendar.parse(date)));
  return saved(open, changed(inNumbers, [[['calendar'], spec]]));
}

/** Carries every date over, as an import does. */
function moved(open: OpenCampaign, given: unknown, today: string) {
  const spec = specOf(given);
  const next = resolveCalendar(spec);
  const start = next.numeric(unplaced(() => next.parse(today)));
  const { changes, notes, warnings } = redate(open, {
    ...(typeof spec === 'string' ? { extends: spec } : spec),
    start,
  });
  return { spec, changes, notes: [...warnings, ...notes] };
}

export const notesOnMove = (open: OpenCampaign, given: unknown, today: string) =>
  moved(open, given, today).notes;

export function moveToCalendar(open: OpenCampaign, given: unknown, today: string): string {
  const { spec, changes } = moved(open, given, today);
  return edit(open.text, ...changes, [['calendar'], spec]);
}
