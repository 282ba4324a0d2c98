/** What is fixed about the water at each site. It does not depend on the seed, so every draw of a world shares it. */
import type { Calendar } from '../calendar/calendar.ts';
import { InputError, quote, within } from '../core/errors.ts';
import { memo, once } from '../core/lists.ts';
import type { Geography } from '../map/geography.ts';
import type { Site } from '../map/site.ts';
import { CURRENT_SEASONS, derivedCurrent, FAST_KMH, type Current } from './currents.ts';
import { drawnCurrents } from './drawn-currents.ts';
import type { SeaSpec } from './spec.ts';
import { createTides, tidewayOf, type Tideway } from './tides.ts';

export interface Water {
  /** In the season of that time, or else over the year. */
  readonly surface: (time?: number) => Current;
  /** It needs the openness, which is costly to survey and which a route never asks for. */
  readonly tideway: () => Tideway;
  readonly focusing: (time: number) => boolean;
}

export interface ChartContext {
  readonly calendar: Calendar;
  readonly geography: Geography;
  readonly mirrored: boolean;
  readonly spec?: SeaSpec;
}

function drawChart({ calendar, geography, mirrored, spec }: ChartContext) {
  const drawnAt = drawnCurrents(spec?.currents ?? [], geography);
  const watersOf = new Map(
    Object.entries(spec?.waters ?? {}).map(([name, waters]) =>
      within(['waters', name], () => {
        const site = geography.site(name);
        if (site.openness) return [site.id, waters];
        throw new InputError(
          `${quote(name)} is not by the sea. Choose a coast, or give the place "sea: beside".`,
        );
      }),
    ),
  );
  const waterAt = memo((site: Site): Water => {
    const given = watersOf.get(site.id) ?? {};
    const seasons: (Current | undefined)[] = [];
    const surface = (time?: number) => {
      const phase = time === undefined ? 1 : calendar.seasonPhase(time, site.latitudeDeg);
      const season = Math.floor(phase * CURRENT_SEASONS);
      return (seasons[season] ??= drawnAt(site) ?? derivedCurrent(site, season, geography.map, mirrored));
    };
    // House rule: a fast current focuses waves as a coast can, as the Agulhas does.
    const focusing = (time: number) => given.focusing ?? surface(time).speedKmh >= FAST_KMH;
    return { surface, tideway: once(() => tidewayOf(site, given, calendar.hoursPerDay)), focusing };
  }, 300_000);
  return { waterAt, tides: createTides(calendar) };
}

type Chart = ReturnType<typeof drawChart>;

const latest = new WeakMap<Geography, { chart: Chart; from: unknown[] }>();

export function chartOf(context: ChartContext): Chart {
  const { calendar, geography, mirrored, spec } = context;
  const from = [calendar, mirrored, spec?.currents, spec?.waters];
  const known = latest.get(geography);
  if (known?.from.every((part, index) => part === from[index])) return known.chart;
  const chart = drawChart(context);
  latest.set(geography, { chart, from });
  return chart;
}
