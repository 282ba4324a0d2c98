import type { Step } from '../core/dice.ts';
import type { Site, SystemId } from '../map/site.ts';
import { finish } from '../weather/finish.ts';
import { coolingByHeightC } from '../weather/height.ts';
import type { OwnRoll } from '../weather/system.ts';
import { SYSTEMS } from '../weather/systems.ts';
import type { OpenCampaign } from './campaign.ts';
import { addPin } from './pinning.ts';

/** Rolls a day of any dice system with the GM's own dice, and pins it on today at one site, whatever its system. */
export function pinRoll(
  open: OpenCampaign,
  site: Site,
  system: SystemId,
  dice: Omit<OwnRoll, 'memory'>,
): { text: string; steps: readonly Step[] } {
  const { layers, calendar, today } = open.world;
  const rolled = SYSTEMS[system](layers.contextOf({ ...site.region, system })).work(
    site,
    today,
    dice,
    open.campaign.units,
  );
  const { weather, steps } = rolled;
  weather.highC -= coolingByHeightC(site);
  weather.lowC -= coolingByHeightC(site);
  const { highC, lowC, humidityPct, cloudPct, precipitation, precipitationMm } = finish(weather);
  const { windKmh, windFromDeg, rainForm, fogUntilHour, events } = weather;
  const text = addPin(open, {
    ...{ date: calendar.numeric(today), at: site.id, highC, lowC, humidityPct, cloudPct },
    ...{ precipitation, precipitationMm, windKmh, windFromDeg },
    thunder: precipitation !== 'none' && rainForm === 'thunder',
    fog: fogUntilHour > 0,
    events: events.length > 0 ? [...events] : undefined,
  });
  return { text, steps };
}
