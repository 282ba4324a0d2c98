/** A campaign keeps its dates as year, month and day, so another calendar can change what they mean. */
import type { Calendar } from '../../../calendar/calendar.ts';
import { resolveCalendar } from '../../../calendar/resolve.ts';
import type { Campaign, OpenCampaign } from '../../../campaign/campaign.ts';
import type { Change } from '../../../campaign/edit.ts';
import { check } from '../../../campaign/read.ts';
import { calendarSchema } from '../../../campaign/schema/calendar.ts';
import { InputError, within } from '../../../core/errors.ts';
import { counted } from '../../../report/measures.ts';
import type { PinSpec } from '../../../world/spec.ts';
import { listOf, valueAt } from './form/shape.ts';
import { refusing } from './refusal.ts';
import { swapped } from './revise.ts';
import { changed, saved } from './saving.ts';

const DATES = /^\/(today|pins\/\d+\/(date|to)|(storms\/placed|sea\/tsunamis)\/\d+\/date)$/;

const ROWS = /^\/(legs|log\/(rolls|days\/.+))$/;
const DATED = [['pins'], ['storms', 'placed'], ['sea', 'tsunamis']];

const calendarOf = (spec: unknown) =>
  refusing(() => resolveCalendar(spec === undefined ? spec : check(calendarSchema, spec)));

function dayIn(calendar: Calendar, date: string): number | undefined {
  try {
    return calendar.parse(date);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** What the GM should know before taking up a calendar; undefined if every date would stay the day that it is. */
export function calendarWarning({ campaign, world }: OpenCampaign, spec: unknown) {
  const [old, next] = [world.calendar, calendarOf(spec)];
  const { log } = world.layers;
  const played = new Set(log.siteIds.flatMap((id) => log.daysAt(id).days));
  const dated = DATED.flatMap((path) => listOf(valueAt(campaign, path))) as PinSpec[];
  const days = [world.today, ...played, ...dated.map(({ date }) => old.parse(date))];
  if (old.hoursPerDay === next.hoursPerDay && days.every((day) => old.numeric(day) === next.numeric(day)))
    return undefined;
  const history = [
    dated.length > 0 && counted(dated.length, 'pin or placed storm', 'pins and placed storms'),
    played.size > 0 && counted(played.size, 'played day'),
  ].filter((each) => each !== false);
  const fresh = history.length === 0 && typeof spec === 'string';
  const today = (fresh ? undefined : dayIn(next, old.numeric(world.today))) ?? next.firstDay;
  const lost = [...new Set(days.slice(1))].filter(
    (day) => dayIn(next, old.numeric(day)) === undefined,
  ).length;
  return { history: history.join(' and '), today: next.written(today), lost };
}

/** Drops the played days, legs, pins and storms whose dates a calendar lacks, such as a 31st. */
function onlyDatesIn(calendar: Calendar, campaign: Campaign): Campaign {
  const exists = (date: string) => dayIn(calendar, date) !== undefined;
  const rowsLeft = (rows: string) =>
    rows.replace(/^(\S+) .*\n?/gm, (row, date: string) => (exists(date) ? row : ''));
  const lists = DATED.map((path): Change => {
    const left = (listOf(valueAt(campaign, path)) as PinSpec[]).filter(({ date }) => exists(date));
    return [path, left.length > 0 ? left : undefined];
  });
  return changed(swapped(campaign, ROWS, rowsLeft), lists) as Campaign;
}

export interface Move {
  readonly today: string;
  /** Takes away everything that has a date. */
  readonly forget: boolean;
}

export function setCalendar(open: OpenCampaign, spec: unknown, move?: Move): string {
  const [old, next] = [open.world.calendar, calendarOf(spec)];
  // A date that names its month would be lost when the month is renamed.
  const inNumbers = swapped(open.campaign, DATES, (date) =>
    dayIn(next, date) === undefined ? old.numeric(old.parse(date)) : date,
  );
  if (!move) return saved(open, changed(inNumbers, [[['calendar'], spec]]));
  const today = next.numeric(refusing(() => within(['today'], () => next.parse(move.today))));
  // Played storms are kept by day number, which no longer goes with the dates of the played days.
  const gone = move.forget ? [...DATED, ['log'], ['legs']] : [['log', 'storms']];
  if ((open.campaign.hour ?? 0) >= next.hoursPerDay) gone.push(['hour']);
  const changes: Change[] = [
    [['calendar'], spec],
    [['today'], today],
    ...gone.map((path): Change => [path, undefined]),
  ];
  return saved(open, changed(onlyDatesIn(next, inNumbers), changes));
}
