import { InputError } from '../../core/errors.ts';
import type { Site } from '../../map/site.ts';
import type { SystemContext, WeatherSystem } from '../system.ts';
import type { Span, Weather } from '../weather.ts';
import { createAir } from './air.ts';
import { dayFrom } from './day.ts';
import { explain } from './explain.ts';

const NO_SPANS: readonly Span[] = [];

/** Weather that matches real records, and varies smoothly from hex to hex. */
export function createNatural(context: SystemContext): WeatherSystem {
  const { mirrored } = context;
  const airAt = createAir(context);
  const weatherAt = (site: Site, day: number): Weather =>
    dayFrom(airAt(site, day - 1), airAt(site, day), airAt(site, day + 1), mirrored);
  return {
    weatherAt,
    spansAt: () => NO_SPANS,
    work(site, day, own) {
      if (own)
        throw new InputError(
          'natural weather has no dice to roll. Leave out your dice and pin the day instead, ' +
            'or use a dice system: threshold, pips or events.',
        );
      const weather = weatherAt(site, day);
      const steps = explain(weather, airAt(site, day), weatherAt(site, day - 1), mirrored);
      return { weather, spans: NO_SPANS, steps, memory: '' };
    },
  };
}
