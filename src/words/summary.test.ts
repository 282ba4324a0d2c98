import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compassWords } from '../core/compass.ts';
import { createWorld } from '../world/world.ts';
import { outlookWords } from './outlook.ts';
import { skyOfDay, skyOfHour } from './sky.ts';
import { summaryOf } from './summary.ts';
import { Voice } from './voice.ts';

const FALLING = /rain|drizzle|shower|downpour|thunder|hail|sleet|snow|blizzard/i;
const MORNINGS = /dawn|daybreak|first light|breakfast|morning|small hours/;

/** The same pinned weather on forty days running, so that every phrase has its turn. */
const pinned = (spec, ...pins) =>
  createWorld({
    storms: false,
    ...spec,
    pins: pins.map((pin) => ({ date: '1492-06-01', to: '1492-07-10', ...pin })),
  }).days('1492-06-01', 40);
const dry = { precipitation: 'none', fog: false };

describe.each([
  { climate: 'bergen', system: 'natural' },
  { climate: 'sydney', system: 'threshold' },
  { climate: 'desert', system: 'pips' },
  { climate: 'chicago', system: 'events' },
  { climate: 'arctic', calendar: { hoursPerDay: 10 } },
  { climate: 'tropical-ocean', calendar: { hoursPerDay: 36 } },
])('winter to summer in $climate', (spec) => {
  const days = createWorld(spec).days('1492-01-01', 200);

  test('is told in two or three clean sentences a day, with no figures', () => {
    for (const { summary } of days) {
      expect(summary).toMatch(/^([A-Z][a-z ,;:’-]+\.( |$)){2,3}$/);
      expect(summary).not.toMatch(/\b(\w+) \1\b| {2}|\ba [aeiou]/i);
    }
  });

  test('speaks of rain and snow when they fall, and never of rain when it is dry', () => {
    for (const { summary, precipitation } of days) {
      if (precipitation === 'none') expect(summary).not.toMatch(/rain|drizzle|shower|thunder|hail|sleet/i);
      else expect(summary).toMatch(FALLING);
    }
  });

  test('nearly always fits two lines of a terminal, outside a great storm', () => {
    const long = days.filter(({ summary }) => summary.length > 150 && !summary.includes('great storm'));
    expect(long.length).toBeLessThan(0.05 * days.length);
  });

  test("names the day's own quarter when it tells of a steady wind", () => {
    const steady = days.filter(({ summary }) => /(blows|keeps up) from the [a-z-]+\./.test(summary));
    expect(steady).not.toEqual([]);
    for (const { summary, windFromDeg } of steady)
      expect(summary).toContain(`the ${compassWords(windFromDeg)}.`);
  });

  test('speaks of fog only when there is some', () => {
    const clear = days.filter(({ hours }) => hours.every((hour) => hour.murk !== 'fog'));
    expect(clear.map(({ summary }) => summary).join(' ')).toMatch(/^(?!.*fog).+$/i);
  });
});

test('forty days of the very same weather are never told the same way twice', () => {
  const days = pinned(
    { climate: 'desert' },
    { ...dry, highC: 40, lowC: 25, cloudPct: 0, windKmh: 15, windFromDeg: 90 },
  );
  expect(new Set(days.map((day) => day.summary)).size).toBe(40);
});

describe('words that would be wrong for the figures', () => {
  const rain = (precipitationMm) => ({ precipitation: 'rain', precipitationMm, rainForm: 'steady' });

  // prettier-ignore
  test.each([
    ['a cool summer’s day is not chilly', { climate: 'paris' }, { ...dry, highC: 18, lowC: 11 }, /chilly/i],
    ['great heat is not merely warm', { climate: 'cairo' }, { ...dry, highC: 33, lowC: 20, humidityPct: 30 }, /very warm/i],
    ['heat in a cool season is not hot even for it', { climate: 'bergen' }, { ...dry, highC: 31, lowC: 18 }, /even for/],
    ['a wet day is not pleasant', { climate: 'paris' }, { ...rain(8), highC: 24, lowC: 15, humidityPct: 70 }, /pleasant|balmy/i],
    ['half a sky of cloud is not grey', {}, { ...dry, cloudPct: 52 }, /mostly grey|rather dull/i],
    ['rain on a high wind is not gentle', {}, { ...rain(3), windKmh: 50 }, /(gentle|soft) rain/i],
    ['rain and its wind share no word', {}, { ...rain(3), windKmh: 14 }, /\b(light|gentle|soft) rain[^.]*\b\1 (wind|breeze)/i],
    ['there is no dead of night under the midnight sun', { climate: 'utqiagvik' }, { ...rain(2), hours: '1-3' }, /dead of night/],
    ['there are no insects in mid-ocean', { climate: 'tropical-ocean' }, { ...dry, highC: 30, lowC: 24, humidityPct: 85, windKmh: 8 }, /insects|flies/i],
    ['the sea is not easy in a gale', { climate: 'tropical-ocean', system: 'threshold' }, { ...dry, windKmh: 65 }, /easy roll|like breathing|gently|moderate sea/],
  ])('%s', (_, spec, pin, wrong) => {
    for (const { summary } of pinned(spec, pin)) expect(summary).not.toMatch(wrong);
  });

  test('a polar night is not starless under half a sky of cloud', () => {
    const pins = [{ date: '1492-12-01', to: '1493-01-09', ...dry, cloudPct: 52 }];
    for (const { summary } of createWorld({ climate: 'utqiagvik', pins }).days('1492-12-01', 40))
      expect(summary).not.toMatch(/starless|black sky/);
  });
});

test('snow that turns to rain is told in its order', () => {
  const days = pinned(
    {},
    { ...dry, highC: 3, lowC: -2 },
    { hours: '9-12', precipitation: 'snow', precipitationMm: 3 },
    { hours: '12-16', precipitation: 'rain', precipitationMm: 4 },
  );
  for (const { summary } of days) expect(summary).toMatch(/snow[^.]* to rain(?! (begins|lasts|comes))/i);
});

test('a day that a great storm only brushes at night keeps its own weather', () => {
  const [day] = pinned({ climate: 'paris' }, { ...dry, highC: 24, lowC: 14, humidityPct: 50 });
  const edge = { name: 'Ada', band: 'light' };
  const hours = day.hours.map((hour) => ({ ...hour, storm: hour.hour >= 22 ? edge : undefined }));
  const { site, weather, normals, seasonPhase, daylightHours, ground } = day;
  const scene = { site, day: day.day, weather, normals, seasonPhase, daylightHours, ground, hours };
  expect(summaryOf(scene, 1)).toMatch(/(warm|balmy).*\. [^.]*great storm[^.]*\.$/i);
});

test('a fog is told', () => {
  for (const { summary } of pinned({}, { ...dry, windKmh: 3, fog: true })) expect(summary).toMatch(/fog/i);
});

test('afternoon rain is not put in the morning', () => {
  for (const { summary } of pinned({}, dry, { hours: '14-18', precipitation: 'rain', precipitationMm: 8 })) {
    const rain = summary.split('. ').find((each) => FALLING.test(each));
    expect(rain).toMatch(/after noon|afternoon|after midday/i);
    expect(rain).not.toMatch(MORNINGS);
  }
});

test('a gale that gets up is told with its quarter and its hour', () => {
  const days = pinned({}, { ...dry, windKmh: 10 }, { hours: '12-24', windKmh: 70, windFromDeg: 315 });
  for (const { summary } of days)
    expect(summary).toMatch(/\. (?=[^.]*gale)(?=[^.]*north-west)(?=[^.]*(noon|midday|middle of the day))/);
});

test('polar night has no sunshine, dawn or dusk', () => {
  for (const { summary } of createWorld({ climate: 'utqiagvik' }).days('1492-12-01', 40))
    expect(summary).not.toMatch(/sunny|sunlit|blue|bright|dawn|dusk|sunset|first light/);
});

test('a sandstorm and the eye of a storm are told', () => {
  expect(pinned({ climate: 'desert' }, { ...dry, events: ['sandstorm'] })[0].summary).toMatch(/sand/);
  const [day] = pinned({}, dry);
  const hours = day.hours.map((hour) => ({
    ...hour,
    storm: { name: 'Ada', band: hour.hour === 12 ? 'eye' : 'heavy' },
  }));
  expect(
    summaryOf(
      Object.create(day, {
        hours: { value: hours },
        ground: { value: day.ground },
        sea: {},
        daylightHours: { value: 16 },
      }),
      1,
    ),
  ).toMatch(/great storm.*eye/);
});

test("the GM's sentences are read as written", () => {
  const weather = [{ name: 'Ash', chancePct: 100, words: ['A [grey|white] {ash} falls on a elf!'] }];
  expect(createWorld({ effects: { weather } }).day().summary).toContain(
    'A [grey|white] {ash} falls on a elf! ',
  );
});

test('no phrase of a list returns within a round less a day', () => {
  fc.assert(
    fc.property(
      fc.integer(),
      fc.integer({ min: -1e9, max: 1e9 }),
      fc.integer({ min: 2, max: 30 }),
      (key, day, count) => {
        const turns = Array.from({ length: count - 1 }, (_, ahead) =>
          new Voice(key, day + ahead).turn('list', count),
        );
        expect(new Set(turns).size).toBe(count - 1);
      },
    ),
  );
});

describe('an outlook', () => {
  const [{ site, day, weather, normals }] = pinned(
    {},
    { precipitation: 'rain', precipitationMm: 5, windKmh: 25, windFromDeg: 270 },
  );
  const ahead = (days) =>
    outlookWords({ site, day, weather: { ...weather, rainForm: 'steady' }, normals }, days, 1);

  test('gives the wind a quarter only a few days ahead', () => {
    expect(ahead(1)).toMatch(/rain.*west/);
    expect(ahead(5)).toContain('rain');
    expect(ahead(5)).not.toContain('west');
  });

  test('calls a freezing season snowy, and not wet', () => {
    const winter = { ...normals, highC: -6, wetShare: 0.5 };
    expect(outlookWords({ site, day, weather, normals: winter }, 7, 1)).toContain('often snowy');
  });

  test('speaks only of the season from a week ahead', () => {
    expect(ahead(7)).toMatch(/season|time of year/);
    expect(ahead(7)).not.toContain('rain');
  });
});

test('a sky is named by what falls, and then by its cloud', () => {
  const [{ weather, hours }] = pinned({}, { ...dry, cloudPct: 5 });
  const wet = { ...weather, precipitation: 'rain', precipitationMm: 20, rainForm: 'steady' };
  expect([weather, wet, { ...wet, rainForm: 'thunder' }].map(skyOfDay)).toEqual([
    'clear',
    'heavy-rain',
    'thunder',
  ]);
  expect([hours[12], { ...hours[12], murk: 'fog' }].map(skyOfHour)).toEqual(['clear', 'fog']);
});
