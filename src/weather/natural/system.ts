import { InputError } from '../../core/errors.ts';
import type { Site } from '../../map/site.ts';
import type { SystemContext, WeatherSystem } from '../system.ts';
import { NO_SPANS, type Weather } from '../weather.ts';
import { Atmosphere } from './air.ts';
import { dayFrom } from './day.ts';
import { explain } from './explain.ts';

/** Weather that matches real records, and varies smoothly from hex to hex. */
export function createNatural(context: SystemContext): WeatherSystem {
  const { mirrored } = context;
  const atmosphere = new Atmosphere(context);
  const weatherAt = (site: Site, day: number): Weather =>
    dayFrom(
      atmosphere.airAt(site, day - 1),
      atmosphere.airAt(site, day),
      atmosphere.airAt(site, day + 1),
      mirrored,
    );
  return {
    weatherAt,
    spansAt: () => NO_SPANS,
    work(site, day, own, units = 'metric') {
      if (own)
        throw new InputError(
          'natural weather has no dice to roll. Leave out your dice and pin the day instead, ' +
            'or use a dice system: threshold, pips or events.',
        );
      const weather = weatherAt(site, day);
      const steps = explain(weather, atmosphere.airAt(site, day), weatherAt(site, day - 1), mirrored, units);
      return { weather, spans: NO_SPANS, steps, memory: '' };
    },
  };
}
