/** A day's weather from the air over it, and over the days either side. */
import { lerp, smoothstep } from '../../core/maths.ts';
import { NO_EVENTS, type Weather } from '../weather.ts';
import type { Air } from './air.ts';
import { fogUntilHour, nameEvents } from './happenings.ts';
import { setRain } from './rain.ts';
import { setWind } from './wind.ts';

export function dayFrom(yesterday: Air, air: Air, tomorrow: Air, mirrored: boolean): Weather {
  const { normals, nightDropC, nightSwing, cloudiness } = air.tuning;
  // Cloud, humidity and the night's cooling all follow this. Its mean is 0, so it moves no monthly mean.
  const greyness = 0.8 * air.damp + 0.5 * air.haze;
  const humiditySpread = Math.min(12, 0.4 * normals.humidityPct, 0.4 * (100 - normals.humidityPct));
  const weather: Weather = {
    events: NO_EVENTS,
    highC: air.highC,
    // Below the highs either side too, so that each midnight has a temperature within both days' ranges.
    lowC:
      Math.min(yesterday.highC, air.highC, tomorrow.highC) -
      nightDropC * lerp(1 + nightSwing, 1 - nightSwing, smoothstep(-2.4, 2.4, greyness)),
    humidityPct: Math.min(99, normals.humidityPct + humiditySpread * greyness),
    cloudPct: 100 * smoothstep(-2.1, 2.1, 1.45 * cloudiness + 1.1 * greyness),
    precipitation: 'none',
    precipitationMm: air.mm,
    rainForm: 'steady',
    rainStartHour: 0,
    rainHours: 0,
    windKmh: 0,
    windFromDeg: 0,
    pressureHpa: pressureHpa(air, tomorrow),
    fogUntilHour: 0,
  };
  setWind(weather, yesterday, air, tomorrow, mirrored);
  if (air.mm > 0) {
    setRain(weather, yesterday, air, tomorrow);
    weather.cloudPct = Math.max(weather.cloudPct, 40 + 2.4 * weather.rainHours);
    weather.humidityPct = Math.max(weather.humidityPct, 30 + 2.4 * weather.rainHours);
  }
  weather.fogUntilHour = fogUntilHour(weather, air);
  nameEvents(weather, air);
  return weather;
}

/** The glass hardly moves in the tropics and swings widely in the storm tracks. It starts to fall a day ahead of rain. */
function pressureHpa(air: Air, tomorrow: Air): number {
  const swingHpa = lerp(1.5, 10, smoothstep(5, 60, Math.abs(air.site.latitudeDeg)));
  return 1013 + swingHpa * (0.85 * air.pressure - 0.3 * tomorrow.damp);
}
