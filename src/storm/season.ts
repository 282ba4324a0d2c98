/** When storms come, and which way they go: the GM's word, or else the climate's. */
import type { Calendar } from '../calendar/calendar.ts';
import type { Climate } from '../climate/climate.ts';
import { InputError, within } from '../core/errors.ts';
import { mean, mod, sum, TAU } from '../core/maths.ts';
import { cos } from '../core/portable.ts';
import { chooseName } from '../core/names.ts';
import type { Site } from '../map/site.ts';
import type { WeatherSystem } from '../weather/system.ts';
import type { StormsSpec } from './spec.ts';

/** Out of season, storms come at this share of the season's mean rate. */
const OUT_OF_SEASON = 0.03;
/** In the middle of the season they come at this many times its mean rate, and at its ends at a quarter. */
const HEIGHT_OF_SEASON = 1.375;

/** Its start as a season phase, and its length as a share of the year. */
export interface StormSeason {
  readonly fromPhase: number;
  readonly length: number;
}

export function seasonsOf(spec: StormsSpec, calendar: Calendar): (site: Site) => StormSeason {
  const { from: fromMonth, to: toMonth } = spec;
  if (fromMonth === undefined && toMonth === undefined)
    return ({ climate: { storms } }) => ({
      fromPhase: storms.fromPhase,
      length: mod(storms.toPhase - storms.fromPhase, 1) || 1,
    });
  if (fromMonth === undefined || toMonth === undefined)
    throw new InputError('a storm season needs both ends. Give "from" and "to", such as March and October.');

  const { year } = calendar.dateOf(calendar.firstDay);
  const months = calendar.monthsOf(year);
  const names = months.map(({ name }) => name);
  const indexOf = (month: string) =>
    names[Number(month) - 1] === undefined
      ? names.indexOf(chooseName('month', month, names))
      : Number(month) - 1;
  const daysBefore = (index: number) => sum(months.slice(0, index).map(({ days }) => days));
  const from = daysBefore(within(['from'], () => indexOf(fromMonth)));
  const to = daysBefore(within(['to'], () => indexOf(toMonth)) + 1);
  const firstDay = calendar.dayOf({ year, month: 1, day: 1 }) + from;
  const length = mod((to - from) / daysBefore(months.length), 1) || 1;
  return (site) => ({ fromPhase: calendar.seasonPhase(firstDay, site.latitudeDeg), length });
}

/** The rate at the height of the season, as a multiple of the year's mean. */
export const peakOf = ({ length }: StormSeason): number =>
  HEIGHT_OF_SEASON / (length + OUT_OF_SEASON * (1 - length));

/** The rate at a time of year, as a share of the peak's. */
export function briskness({ fromPhase, length }: StormSeason, seasonPhase: number): number {
  const through = mod(seasonPhase - fromPhase, 1) / length;
  return (through < 1 ? 0.25 + 4.5 * through * (1 - through) : OUT_OF_SEASON) / HEIGHT_OF_SEASON;
}

/** The share of days with the extreme result, over the storm season. */
export function meanShare(extreme: NonNullable<WeatherSystem['extreme']>, season: StormSeason): number {
  const shareAt = (through: number) => extreme.shareAt?.(mod(season.fromPhase + through * season.length, 1));
  return mean([0.2, 0.4, 0.6, 0.8].map((through) => shareAt(through) ?? extreme.share));
}

/** Cyclones keep within 46° of the equator in late summer and 30° in late winter. Storms beyond that are gales. */
export const isWintry = (latitudeDeg: number, seasonPhase: number): boolean =>
  Math.abs(latitudeDeg) > 38 - 8 * cos(TAU * (seasonPhase - 0.08));

/** A climate's heading holds in its own hemisphere, on a world that turns as Earth does. */
export function usualHeading(climate: Climate, latitudeDeg: number, mirrored: boolean): number {
  const { headingDeg } = climate.storms;
  const hereDeg = latitudeDeg < 0 === climate.latitudeDeg < 0 ? headingDeg : 180 - headingDeg;
  return mod(mirrored ? -hereDeg : hereDeg, 360);
}
