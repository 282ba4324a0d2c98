import { expect, test } from 'vitest';
import { createWorld } from './world.ts';

function working(system, units, place = { heightM: 1000 }) {
  const world = createWorld({ climate: 'bergen', system, storms: false, places: { Keep: place } });
  const days = world.days(0, 30, 'Keep');
  return days.flatMap(({ day }) => world.explain(day, 'Keep', units).map(({ text }) => text)).join('\n');
}

test.each(['natural', 'pips', 'events'])('imperial working under %s has no metric figure', (system) => {
  const text = working(system, 'imperial');
  expect(text).not.toMatch(/\d (°C|km\/h|mm|m)\b/);
  expect(text).toMatch(/Height: at 3281 ft it is 1[12] °F colder/);
});

test("threshold keeps the post's sums, and gives every high and wind in the GM's units beside them", () => {
  const [metric, imperial] = ['metric', 'imperial'].map((units) => working('threshold', units, {}));
  expect(imperial.replace(/ \(-?\d+ (°F|mph)\)/g, '')).toBe(metric);
  const highs = [...imperial.matchAll(/(\S+) °C \((\S+) °F\)/g)];
  const winds = [...imperial.matchAll(/(\S+) km\/h \((\S+) mph\) is force/g)];
  expect(highs).toHaveLength(30);
  expect(winds).toHaveLength(metric.match(/is force/g).length);
  for (const [, celsius, fahrenheit] of highs) expect(+fahrenheit).toBe(Math.round(celsius * 1.8 + 32));
  for (const [, kmh, mph] of winds) expect(+mph).toBe(Math.round(kmh / 1.609344));
});

test.each(['natural', 'threshold'])('at sea, the working of %s gives the wind in knots', (system) => {
  expect(working(system, 'metric', { sea: 'open' })).toMatch(/\d kn\b/);
});
