/** The GM's pins: checked once, found quickly, and laid over a day in order. */
import type { Calendar } from '../calendar/calendar.ts';
import { InputError, quote, within } from '../core/errors.ts';
import { round, sum } from '../core/maths.ts';
import { slugOf } from '../core/names.ts';
import type { Geography } from '../map/geography.ts';
import type { Site } from '../map/site.ts';
import type { DayShape } from '../weather/weather.ts';
import { pinDay } from './pin-day.ts';
import { pinHours, type Hours } from './pin-hours.ts';
import { contradictionIn } from './pin-rules.ts';
import type { PinSpec, PinValues } from './spec.ts';

const MOST_DAYS = 40_000;
const MOST_DAYS_IN_ALL = 10_000_000;
const DAYS_PER_BLOCK = 64;

export interface Pin {
  readonly firstDay: number;
  readonly lastDay: number;
  readonly hours: Hours | undefined;
  readonly draw: number | undefined;
  readonly values: PinValues;
  covers(site: Site): boolean;
}

function resolveHours(text: string, { hoursPerDay }: Calendar): Hours {
  const [, first, last] = /^(\d+)(?::00)?(?:\s*(?:-|–|to)\s*(\d+)(?::00)?)?$/.exec(text.trim()) ?? [];
  const from = Number(first);
  const to = last === undefined ? from + 1 : Number(last);
  if (!(from < to && to <= hoursPerDay))
    throw new InputError(
      `${quote(text)} is not some hours of one day. Give whole hours from 0 to ${hoursPerDay}, such as 14-18.`,
    );
  const fromHour = Math.min(23, round((from * 24) / hoursPerDay));
  return { fromHour, toHour: Math.max(fromHour + 1, round((to * 24) / hoursPerDay)) };
}

function resolveArea({ at, radius = 0 }: PinSpec, geography: Geography): Pin['covers'] {
  if (at === undefined) {
    if (radius > 0) throw new InputError('a radius needs a centre. Give "at" a place or hex.', ['radius']);
    return () => true;
  }
  const centre = within(['at'], () => geography.site(at));
  const { map } = geography;
  if (map && centre.hex !== undefined) {
    const centreHex = centre.hex;
    return ({ hex }) => hex !== undefined && map.stepsBetween(hex, centreHex) <= radius;
  }
  if (radius > 0)
    throw new InputError(`a radius counts hexes, and ${quote(at)} is not on a map. Leave it out.`, [
      'radius',
    ]);
  return ({ id }) => id === centre.id;
}

function checkValues(values: PinValues, onHours: boolean, draw: number | undefined): void {
  if (onHours && (values.highC ?? values.lowC ?? draw) !== undefined)
    throw new InputError('a high, a low or a reroll is for a whole day. For hours, give temperatureC.', [
      'hours',
    ]);
  if (!onHours && values.temperatureC !== undefined)
    throw new InputError('temperatureC is for a pin on hours. For a day, give highC or lowC.', [
      'temperatureC',
    ]);
  if (draw === undefined && Object.keys(values).length === 0)
    throw new InputError('this pin sets nothing. Give it a value, such as highC=-5 or precipitation=snow.');
  const contradiction = contradictionIn(values, onHours);
  if (contradiction)
    throw new InputError(
      `this pin contradicts itself: ${contradiction}. Leave one of them out, and it will follow the other.`,
    );
}

export function resolvePin(spec: PinSpec, calendar: Calendar, geography: Geography): Pin {
  const { date, to, hours, at, radius, draw, ...values } = spec;
  const firstDay = within(['date'], () => calendar.parse(date));
  const lastDay = to === undefined ? firstDay : within(['to'], () => calendar.parse(to, firstDay));
  if (lastDay < firstDay) throw new InputError('this pin ends before it starts. Swap its dates.', ['to']);
  if (lastDay - firstDay > MOST_DAYS)
    throw new InputError(`a pin lasts at most ${MOST_DAYS} days. Change the climate instead.`, ['to']);
  checkValues(values, hours !== undefined, draw);
  return {
    firstDay,
    lastDay,
    hours: hours === undefined ? undefined : within(['hours'], () => resolveHours(hours, calendar)),
    draw,
    values: values.events ? { ...values, events: values.events.map(slugOf) } : values,
    covers: resolveArea(spec, geography),
  };
}

/** `reroll 2`, `highC=-5, precipitation=snow` */
export function describePin({ draw, values }: Pick<Pin, 'draw' | 'values'>): string {
  const settings = Object.entries(values).map(([key, value]) => `${key}=${String(value)}`);
  return [...(draw === undefined ? [] : [`reroll ${draw}`]), ...settings].join(', ');
}

const NONE: readonly Pin[] = [];

/** Gives the pins on a site and day, in the GM's order. */
export function indexPins(pins: readonly Pin[]): (site: Site, day: number) => readonly Pin[] {
  if (pins.length === 0) return () => NONE;
  if (sum(pins.map(({ firstDay, lastDay }) => lastDay - firstDay)) > MOST_DAYS_IN_ALL)
    throw new InputError(`the pins may last ${MOST_DAYS_IN_ALL} days in all. Change the climate instead.`, [
      'pins',
    ]);
  const blockOf = (day: number) => Math.floor(day / DAYS_PER_BLOCK);
  const blocks = new Map<number, Pin[]>();
  for (const pin of pins) {
    for (let block = blockOf(pin.firstDay); block <= blockOf(pin.lastDay); block++) {
      if (!blocks.has(block)) blocks.set(block, []);
      blocks.get(block)?.push(pin);
    }
  }
  return (site, day) =>
    blocks
      .get(blockOf(day))
      ?.filter((pin) => day >= pin.firstDay && day <= pin.lastDay && pin.covers(site)) ?? NONE;
}

/** Those from the last reroll on. */
export function standingPins(pins: readonly Pin[]): readonly Pin[] {
  const reroll = pins.findLastIndex(({ draw }) => draw !== undefined);
  return pins.slice(Math.max(0, reroll));
}

/**
 * A reroll replaces all before it. Pins on the whole day then hold together if they can, and otherwise the later wins.
 * Pins on hours come last.
 */
export function applyPins(
  shape: DayShape,
  pins: readonly Pin[],
  redraw: (draw: number) => DayShape,
): DayShape {
  const standing = standingPins(pins);
  const draw = standing[0]?.draw;
  let pinned = draw === undefined ? shape : { ...redraw(draw), opens: shape.opens, closes: shape.closes };
  let together: PinValues = {};
  for (const { values } of standing.filter(({ hours }) => !hours)) {
    const both = { ...together, ...values };
    if (together.events && values.events) both.events = [...together.events, ...values.events];
    if (contradictionIn(both, false)) [pinned, together] = [pinDay(pinned, together), values];
    else together = both;
  }
  if (Object.keys(together).length > 0) pinned = pinDay(pinned, together);
  for (const { values, hours } of standing) if (hours) pinned = pinHours(pinned, values, hours);
  return pinned;
}
