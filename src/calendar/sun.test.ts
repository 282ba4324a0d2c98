import { describe, expect, test } from 'vitest';
import { resolveCalendar } from './resolve.ts';
import { sunOn } from './sun.ts';

const gregorian = resolveCalendar();

describe('the sun', () => {
  const sun = (date, latitude) => sunOn(gregorian, gregorian.parse(date), latitude);

  test.each([
    ['London at midsummer', '2001-06-21', 51.5, 16 + 38 / 60],
    ['London at midwinter', '2001-12-21', 51.5, 7 + 50 / 60],
    ['Sydney in December', '2001-12-21', -33.87, 14 + 25 / 60],
    ['the equator', '2001-03-20', 0, 12 + 7 / 60],
  ])('gives %s its daylight to within five minutes', (_, date, latitude, hours) => {
    expect(Math.abs(sun(date, latitude).daylightHours - hours)).toBeLessThan(5 / 60);
  });

  test('neither rises in polar night nor sets at midsummer', () => {
    expect(sun('2001-12-21', 70)).toEqual({
      daylightHours: 0,
      sunriseHour: undefined,
      sunsetHour: undefined,
    });
    expect(sun('2001-12-21', -90)).toEqual({
      daylightHours: 24,
      sunriseHour: undefined,
      sunsetHour: undefined,
    });
  });

  test("keeps the calendar's own hours", () => {
    const { sunriseHour, sunsetHour } = sunOn(resolveCalendar({ hoursPerDay: 40 }), 80, 0);
    expect([Math.round(sunriseHour), Math.round(sunsetHour)]).toEqual([10, 30]);
  });
});
