import { describe, expect, it } from 'vitest';
import { contextOf } from '../../test/support/dice-system.ts';
import { stepOf } from '../climate/by-phase.ts';
import { cosDeg } from '../core/portable.ts';
import { times } from '../core/lists.ts';
import { mean } from '../core/maths.ts';
import { RAIN } from './fill-rain.ts';
import { Fill, fillSeasons, unsaid } from './fill.ts';

const SUMMER = 0.5;

function createFill(context, rainOdds) {
  const fill = new Fill(context, fillSeasons(() => rainOdds)(context));
  return (day, phase, { rain, spell = 0, ...said }) => {
    const weather = Object.assign(unsaid(), said);
    fill.complete(weather, day, stepOf(phase), rain, spell);
    return weather;
  };
}

const context = contextOf();
const normals = context.region.climate.normalsAt(SUMMER);
const fill = createFill(context, () => [[RAIN.showers, normals.wetShare]]);
const daysOf = (said) => times(4000, (day) => fill(day, SUMMER, said));
const meanOf = (days, key) => mean(days.map((day) => day[key]));
const [dry, wet] = [daysOf({ rain: undefined }), daysOf({ rain: RAIN.showers })];

describe('filling in', () => {
  it('keeps all that the dice said', () => {
    const said = {
      highC: 40,
      lowC: 3,
      humidityPct: 12,
      cloudPct: 99,
      windKmh: 0,
      windFromDeg: 0,
    };
    expect(fill(5, SUMMER, { rain: RAIN.heavy, ...said })).toMatchObject(said);
  });

  it("brings the climate's millimetres", () => {
    expect((meanOf(wet, 'precipitationMm') * normals.wetShare) / normals.precipitationMmPerDay).toBeCloseTo(
      1,
      1,
    );
  });

  it.each(['desert', 'jungle'])('keeps light rain light and heavy rain heavy in the %s', (climate) => {
    const there = createFill(contextOf({ climate }), () => [[RAIN.light, 0.1]]);
    const mm = (rain) => times(1000, (day) => there(day, SUMMER, { rain }).precipitationMm);
    expect(Math.min(...mm(RAIN.light))).toBeGreaterThanOrEqual(1);
    expect(Math.max(...mm(RAIN.light))).toBeLessThan(10);
    expect(Math.min(...mm(RAIN.heavy))).toBeGreaterThanOrEqual(10);
  });

  it('makes wet days cloudier and damper, with lower pressure and a smaller range', () => {
    const range = (days) => meanOf(days, 'highC') - meanOf(days, 'lowC');
    expect(meanOf(wet, 'cloudPct')).toBeGreaterThan(meanOf(dry, 'cloudPct') + 15);
    expect(meanOf(wet, 'humidityPct')).toBeGreaterThan(meanOf(dry, 'humidityPct') + 5);
    expect(meanOf(wet, 'pressureHpa')).toBeLessThan(meanOf(dry, 'pressureHpa') - 3);
    expect(range(wet)).toBeLessThan(range(dry) - 1);
  });

  it('follows the prevailing wind, and mirrors it on a world that turns the other way', () => {
    const mirrored = createFill(contextOf({ mirrored: true }), () => []);
    expect(mean(dry.map((day) => cosDeg(day.windFromDeg - normals.windFromDeg)))).toBeGreaterThan(0.5);
    expect(mirrored(3, SUMMER, { rain: undefined }).windFromDeg).toBeCloseTo(360 - dry[3].windFromDeg);
  });

  it('drifts from day to day, neither flat nor jumping', () => {
    const usual = meanOf(dry, 'highC');
    const highs = dry.map((day) => day.highC - usual);
    const variance = mean(highs.map((high) => high * high));
    expect(Math.sqrt(variance)).toBeGreaterThan(0.6 * normals.highSdC);
    expect(mean(highs.slice(1).map((high, day) => high * highs[day])) / variance).toBeGreaterThan(0.55);
  });

  it('makes every hot spell hotter, and every cold one colder, than any ordinary day', () => {
    const highs = (days) => days.map((day) => day.highC);
    expect(Math.min(...highs(daysOf({ rain: undefined, spell: 1 })))).toBeGreaterThan(
      Math.max(...highs(dry)),
    );
    expect(Math.max(...highs(daysOf({ rain: undefined, spell: -1 })))).toBeLessThan(Math.min(...highs(wet)));
  });
});
