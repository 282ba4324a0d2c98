import type { SystemId } from '../map/site.ts';
import { createEvents } from './events/system.ts';
import { createNatural } from './natural/system.ts';
import { createPips } from './pips/system.ts';
import type { SystemContext, WeatherSystem } from './system.ts';
import { Threshold } from './threshold/system.ts';

export const SYSTEMS: Readonly<Record<SystemId, (context: SystemContext) => WeatherSystem>> = {
  natural: createNatural,
  threshold: (context) => new Threshold(context),
  pips: createPips,
  events: createEvents,
};
