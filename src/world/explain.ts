import type { Step } from '../core/dice.ts';
import { round1 } from '../core/maths.ts';
import type { Units } from '../core/units.ts';
import { coolingByHeightC } from '../weather/height.ts';
import { degreesApartIn, heightIn } from '../weather/in-units.ts';
import type { Day } from './day.ts';
import type { Layers } from './layers.ts';
import { describePin, standingPins, type Pin } from './pins.ts';

function pinStep(pin: Pin): string {
  return `Pinned${pin.hours ? ` from hour ${pin.hours.fromHour} to ${pin.hours.toHour}` : ''}: ${describePin(pin)}.`;
}

/** The system's working for a day, and then what each layer above it did. */
export function explain(layers: Layers, { site, day, weather, hours }: Day, units: Units): Step[] {
  const logged = layers.log.has(site, day);
  if (
    logged &&
    JSON.stringify(weather) !== JSON.stringify({ ...weather, ...layers.unloggedWeatherAt(site, day) })
  )
    return [
      {
        text: 'This day is from the log. The campaign has changed since it was played, so its dice are gone.',
      },
    ];

  const pins = standingPins(layers.pinsOn(site, day));
  const draw = pins[0]?.draw;
  // A reroll takes the place of the day's dice, its storms and the pins before it.
  const drawn = draw === undefined ? layers : layers.rerolled(draw);
  const own = drawn.log.rolled(site.region, day)?.own;
  const coolingC = round1(coolingByHeightC(site));
  const storms = new Set(hours.flatMap(({ storm }) => (storm ? [storm.name] : [])));
  const above = [
    ...(coolingC === 0
      ? []
      : [
          `Height: at ${heightIn(units, site.heightM)} it is ${degreesApartIn(units, Math.abs(coolingC))} ${coolingC > 0 ? 'colder' : 'warmer'}.`,
        ]),
    ...[...storms].map((name) => `Storm ${name} sets the wind, rain and cloud while its bands are overhead.`),
    ...pins.map(pinStep),
    ...(logged ? ['This day is played, and kept in the log.'] : []),
  ];
  return [
    ...drawn.systemOf(site.region).work(site, day, own, units).steps,
    ...above.map((text) => ({ text })),
  ];
}
