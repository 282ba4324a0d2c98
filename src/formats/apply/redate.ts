/** Puts a new calendar in a campaign, and carries everything that has a date over to it. */
import type { Calendar } from '../../calendar/calendar.ts';
import { resolveCalendar } from '../../calendar/resolve.ts';
import type { CalendarSpec } from '../../calendar/spec.ts';
import type { Campaign, OpenCampaign } from '../../campaign/campaign.ts';
import type { Change } from '../../campaign/edit.ts';
import { placedStorms } from '../../campaign/storms.ts';
import { at } from '../../core/lists.ts';
import { fold } from '../../core/names.ts';
import { twoDigits } from '../../core/text.ts';
import { lineToStorm, stormToLine } from '../../storm/line.ts';
import { listed, those } from '../imported.ts';
import { revised, type Refit } from './changes.ts';
import { renameMonths } from './month-names.ts';

interface Move {
  readonly from: Calendar;
  readonly to: Calendar;
  /** A day of the old calendar, as one of the new. */
  readonly dayOf: (day: number) => number;
}

/** `Hammer (Deepwinter)` is still Hammer. */
const keyOfMonth = (name: string): string => fold(name.replace(/\(.*/, ''));

/** The day that has the same year, day and name of month, if there is one. */
function namesake(from: Calendar, to: Calendar, dayNumber: number): number | undefined {
  const { year, month, day } = from.dateOf(dayNumber);
  const key = keyOfMonth(at(from.monthsOf(year), month - 1).name);
  const months = to.monthsOf(year);
  const fits = (index: number) =>
    keyOfMonth(months[index]?.name ?? '') === key && day <= at(months, index).days;
  const index = [month - 1, ...months.keys()].find(fits);
  return index === undefined || to.yearAfter(year, 0) !== year
    ? undefined
    : to.dayOf({ year, month: index + 1, day });
}

function moveDates(campaign: Campaign, today: number, { from, to, dayOf }: Move): Change[] {
  const dateOf = (text: string, near?: number) => to.numeric(dayOf(from.parse(text, near)));
  const scaled = (hour: number) => (hour * to.hoursPerDay) / from.hoursPerDay;
  const hourOf = (hour: number | undefined) =>
    from.hoursPerDay === to.hoursPerDay ? hour : hour && Math.floor(scaled(hour));
  const timed = <T extends { date: string; hour?: number }>(each: T): T => ({
    ...each,
    date: dateOf(each.date),
    hour: hourOf(each.hour),
  });
  function hoursOf(text: string | undefined): string | undefined {
    if (text === undefined || from.hoursPerDay === to.hoursPerDay) return text;
    const [first = 0, last = first + 1] = text.replaceAll(':00', '').match(/\d+/g)?.map(Number) ?? [];
    return `${Math.floor(scaled(first))}-${Math.ceil(scaled(last))}`;
  }
  const rowsOf = (text: string | undefined) =>
    text?.replace(/^(-?\d+-\d+-\d+)(?: ([\d.]+)h)?/gm, (_, date: string, hour?: string) =>
      hour === undefined ? dateOf(date) : `${dateOf(date)} ${twoDigits(hourOf(Number(hour)) ?? 0)}h`,
    );
  const laterHours = 24 * (dayOf(today) - today);
  const stormsOf = (text: string | undefined) =>
    text?.replace(/^.*\S.*$/gm, (line) => {
      const storm = lineToStorm(line);
      const fixes = storm.fixes.map((fix) => ({ ...fix, hour: fix.hour + laterHours }));
      return stormToLine({ ...storm, fixes }, Infinity);
    });

  const { pins, log, legs, sea, hour } = campaign;
  return [
    ...revised(['pins'], pins, (pin) => ({
      ...pin,
      date: dateOf(pin.date),
      to: pin.to && dateOf(pin.to, from.parse(pin.date)),
      hours: hoursOf(pin.hours),
    })),
    ...revised(['storms', 'placed'], placedStorms(campaign), timed),
    ...revised(['sea', 'tsunamis'], sea?.tsunamis, timed),
    ...revised(['log', 'days'], log?.days, rowsOf),
    ...revised(['log'], { rolls: log?.rolls }, rowsOf),
    ...revised(['log'], { storms: log?.storms }, stormsOf),
    ...revised([], { legs }, rowsOf),
    ...revised([], { hour }, hourOf),
  ];
}

/** Dates stay as they are written if the new calendar has them all. If not, each keeps its distance from today. */
export function redate({ campaign, world }: OpenCampaign, spec: CalendarSpec): Refit {
  const [from, to, { today }] = [world.calendar, resolveCalendar(spec), world];
  const played = Boolean(campaign.log ?? campaign.legs);
  const dated = those({
    pins: campaign.pins?.length,
    log: played,
    storms: placedStorms(campaign).length,
    tsunamis: campaign.sea?.tsunamis?.length,
  });

  let lacking: number | undefined;
  function sameDate(day: number): number {
    const same = namesake(from, to, day);
    if (same === undefined) lacking ??= day;
    return same ?? day;
  }
  const inPlace = dated.length > 0 ? moveDates(campaign, today, { from, to, dayOf: sameDate }) : [];
  const stays = lacking === undefined && played;
  const moved = (day: number) => day - today + to.firstDay;
  const renames = renameMonths(campaign, from, to);

  return {
    changes: [
      ...(lacking === undefined ? inPlace : moveDates(campaign, today, { from, to, dayOf: moved })),
      ...renames,
      ...(dated.length === 0 ? [[['hour'], undefined] as const] : []),
      [['today'], to.numeric(stays ? sameDate(today) : to.firstDay)],
      [['calendar'], spec],
    ],
    notes: those({
      [`Today stays where play has reached, at ${from.written(today)}.`]: stays,
      [`Today moves to ${to.written(to.firstDay)}.`]: dated.length > 0 && lacking === undefined && !stays,
      [`The dates of your ${listed(dated)} are unchanged.`]: dated.length > 0 && lacking === undefined,
    }),
    warnings: those({
      [`The new calendar has no ${from.written(lacking ?? today)}. Every date in your ${listed(dated)} is kept, but moves to stay as many days from today: ${from.written(today)} becomes ${to.written(to.firstDay)}.`]:
        lacking !== undefined,
      [`A day has ${to.hoursPerDay} hours and not ${from.hoursPerDay}, so each hour moves to the same time of day.`]:
        dated.length > 0 && from.hoursPerDay !== to.hoursPerDay,
      [`The months named under ${listed([...new Set(renames.map(([path]) => `"${at(path, 0)}"`))])} become those at the same time of year.`]:
        renames.length,
    }),
  };
}
