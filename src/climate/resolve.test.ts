import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { times } from '../core/lists.ts';
import { mean } from '../core/maths.ts';
import { blendClimates } from './blend.ts';
import { monthlyMeans } from './curve.ts';
import { estimateClimate } from './estimate.ts';
import { packMonths, unpackMonths } from './presets/packing.ts';
import { PLAIN_NAMES } from './presets/plain.ts';
import { presetIds } from './presets/presets.ts';
import { searchPresets } from './presets/search.ts';
import { resolveClimate } from './resolve.ts';

const monthsOf = (climate, key) =>
  monthlyMeans((phase) => climate.normalsAt(phase)[key], climate.latitudeDeg);
const yearOf = (climate, key) => mean(monthsOf(climate, key));

const isSound = (climate) =>
  times(24, (step) => climate.normalsAt(step / 24)).every(
    (normals) =>
      Object.values(normals).every(Number.isFinite) &&
      normals.lowC <= normals.highC &&
      normals.wetShare <= Math.min(normals.precipitationMmPerDay, normals.wetAfterWet) &&
      normals.wetAfterWet < 1 &&
      [normals.humidityPct, normals.cloudPct].every((percent) => percent >= 0 && percent <= 100),
  ) && [climate.highLag1, climate.storms.perYear].every((figure) => figure >= 0);

describe('presets', () => {
  test('all are sound, and they cover the main Köppen types', () => {
    expect(presetIds().filter((id) => !isSound(resolveClimate(id)))).toEqual([]);
    const types = searchPresets().map(({ koppen }) => koppen);
    const main =
      'Af Am Aw BWh BWk BSh BSk Csa Csb Cwa Cwb Cfa Cfb Cfc Dsa Dsb Dwa Dwb Dwc Dfa Dfb Dfc Dfd ET EF';
    expect(main.split(' ').filter((type) => !types.includes(type))).toEqual([]);
  });

  test.each([
    ['bergen', 'Cfb'],
    ['cairo', 'BWh'],
    ['singapore', 'Af'],
    ['darwin', 'Aw'],
    ['rome', 'Csa'],
    ['oymyakon', 'Dfd'],
    ['tundra', 'ET'],
  ])('%s is %s', (id, koppen) => expect(resolveClimate(id).koppen).toBe(koppen));

  test('plain names lie in the north, and Sydney has its summer in January', () => {
    const plain = searchPresets('plain').filter(({ country }) => !country);
    expect(plain.map(({ latitudeDeg }) => latitudeDeg >= 0)).toEqual(PLAIN_NAMES.map(() => true));
    const highs = monthsOf(resolveClimate('Sydney'), 'highC');
    expect(highs[0] - highs[6]).toBeGreaterThan(8);
  });

  test('a search needs every word', () => {
    expect(searchPresets('rainy northern ports').map(({ id }) => id)).toContain('bergen');
    expect(searchPresets('desert norway')).toEqual([]);
  });

  test('a wrong name gets a suggestion', () => {
    expect(() => resolveClimate('bergan')).toThrow('Did you mean "bergen"?');
    expect(() => resolveClimate('Norway')).toThrow('Try bergen, oslo');
  });

  test('packed temperatures come back to within a quarter of a degree', () => {
    fc.assert(
      fc.property(
        fc.array(fc.double({ min: -70, max: 55, noNaN: true }), { minLength: 12, maxLength: 12 }),
        (lowC) =>
          unpackMonths(packMonths({ lowC })).lowC.every(
            (value, month) => Math.abs(value - lowC[month]) <= 0.2501,
          ),
      ),
    );
  });

  test("Mumbai's wind turns about with the monsoon, and Paris keeps its westerlies", () => {
    const fromDeg = (id, phase) => resolveClimate(id).normalsAt(phase).windFromDeg;
    expect(fromDeg('mumbai', 0)).toBeLessThan(90);
    for (const bearing of [fromDeg('mumbai', 0.5), fromDeg('paris', 0), fromDeg('paris', 0.5)]) {
      expect(Math.abs(bearing - 245)).toBeLessThan(30);
    }
  });
});

describe('adjustments', () => {
  const bergen = resolveClimate('bergen');

  test('a line and keys say the same, and keep the id', () => {
    const line = resolveClimate('bergen, warmer 9 F and drier by 50%');
    const keys = resolveClimate({ like: 'bergen', name: 'Saltmarsh', warmerC: 5, wetterPct: -50 });
    expect(line.normalsAt(0.3)).toEqual(keys.normalsAt(0.3));
    expect([line.id, keys.id]).toEqual(['bergen', 'bergen']);
    expect(yearOf(line, 'lowC')).toBeCloseTo(yearOf(bergen, 'lowC') + 5);
    expect(yearOf(line, 'precipitationMmPerDay')).toBeCloseTo(yearOf(bergen, 'precipitationMmPerDay') / 2);
    expect(yearOf(line, 'wetShare')).toBeLessThan(0.8 * yearOf(bergen, 'wetShare'));
  });

  test('stormier doubles the storms and raises the wind', () => {
    const stormier = resolveClimate('bergen stormier');
    expect(stormier.storms.perYear).toBeCloseTo(2 * bergen.storms.perYear);
    expect(yearOf(stormier, 'windKmh')).toBeGreaterThan(1.2 * yearOf(bergen, 'windKmh'));
  });

  test('the other hemisphere has its summer in January, and its winds mirrored', () => {
    const south = resolveClimate('bergen, other hemisphere');
    expect(monthsOf(south, 'highC')[0]).toBeCloseTo(monthsOf(bergen, 'highC')[6], 0);
    expect(south.normalsAt(0).windFromDeg).toBeCloseTo(540 - bergen.normalsAt(0).windFromDeg);
  });

  test('an amount that could mean two things is refused', () => {
    expect(() => resolveClimate('bergen, wetter 2')).toThrow('needs a percentage');
    expect(() => resolveClimate('bergen, warmr')).toThrow('Did you mean "warmer"?');
  });

  test("a new high takes the preset's low with it, and a new height cools both", () => {
    const { highC, lowC } = bergen.normalsAt(0.5);
    expect(resolveClimate({ like: 'bergen', highC: -5 }).normalsAt(0.5).lowC).toBeCloseTo(
      -5 - (highC - lowC),
    );
    expect(
      resolveClimate({ like: 'bergen', heightM: bergen.heightM + 1000 }).normalsAt(0.5).highC,
    ).toBeCloseTo(highC - 6.5);
  });
});

describe('from nothing', () => {
  test('midsummer and midwinter are enough, in either scale', () => {
    const climate = resolveClimate({ highF: { midsummer: 86, midwinter: 32 } });
    expect([0, 0.5].map((phase) => Math.round(climate.normalsAt(phase).highC))).toEqual([0, 30]);
    expect([climate.koppen, isSound(climate)]).toEqual(['Dfa', true]);
  });

  test('months that are hottest in January are southern, and stay in their months', () => {
    const climate = resolveClimate({ highC: [26, 26, 25, 23, 20, 18, 17, 19, 21, 23, 24, 25] });
    expect(climate.latitudeDeg).toBeLessThan(0);
    expect(monthsOf(climate, 'highC')[6]).toBeCloseTo(17, 1);
  });

  test('alien extremes stay sound', () => {
    const points = (min, max) =>
      fc.record({ midsummer: fc.integer({ min, max }), midwinter: fc.integer({ min, max }) });
    const spec = fc.record(
      {
        highC: points(-250, 1000),
        precipitationMm: points(0, 30_000),
        wetDays: points(0, 31),
        latitudeDeg: fc.integer({ min: -90, max: 90 }),
        wetterPct: fc.integer({ min: -100, max: 2000 }),
        stormierPct: fc.integer({ min: -100, max: 1000 }),
      },
      { requiredKeys: [] },
    );
    fc.assert(fc.property(spec, (each) => isSound(resolveClimate(each))));
  });

  test('storm months are those of the place', () => {
    const { storms } = resolveClimate({
      like: 'sydney',
      storms: { perYear: 3, from: 'January', to: 'March' },
    });
    expect([storms.perYear, storms.fromPhase, storms.toPhase].map((each) => each.toFixed(2))).toEqual([
      '3.00',
      '0.46',
      '0.71',
    ]);
  });

  test('a low above the high is refused, with its key', () => {
    expect(() => resolveClimate({ highC: 5, lowC: { midsummer: 9, midwinter: 0 } })).toThrow(
      expect.objectContaining({ message: expect.stringContaining('in May'), path: ['lowC'] }),
    );
  });
});

describe('for maps', () => {
  test.each([
    [{ latitudeDeg: 2 }, 'Af'],
    [{ latitudeDeg: -24, wetness: 0.1 }, 'BWh'],
    [{ latitudeDeg: 50, seaKm: 0 }, 'Cfb'],
    [{ latitudeDeg: 60, seaKm: 400 }, 'Dfc'],
    [{ latitudeDeg: 45, heightM: 3000 }, 'ET'],
  ])('%o is %s', (place, koppen) => expect(estimateClimate(place).koppen).toBe(koppen));

  test('a known mean temperature is kept', () => {
    const climate = estimateClimate({ latitudeDeg: 40, heightM: 900, meanC: 17 });
    expect(Math.abs((yearOf(climate, 'highC') + yearOf(climate, 'lowC')) / 2 - 17)).toBeLessThan(0.5);
  });

  test('a blend lies between its parts, and its wind turns the short way', () => {
    const part = (highC, windFromDeg, weight) => ({
      climate: resolveClimate({ highC, windFromDeg }),
      weight,
    });
    const { highC, windFromDeg } = blendClimates([part(10, 340, 1), part(30, 40, 1)]).normalsAt(0);
    expect([highC, Math.round(windFromDeg)]).toEqual([20, 10]);
  });
});

test('a hot desert is steadier in summer than in winter, and Phoenix strays as its record does', () => {
  const { normalsAt } = resolveClimate('phoenix');
  expect(normalsAt(0.5).highSdC).toBeLessThan(normalsAt(0).highSdC);
  expect(normalsAt(0.5).highSdC).toBeCloseTo(2.8, 0);
});
