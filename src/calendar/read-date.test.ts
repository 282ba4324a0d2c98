import { describe, expect, test } from 'vitest';
import { resolveCalendar } from './resolve.ts';

const gregorian = resolveCalendar();
const harptos = resolveCalendar('harptos');

describe('reading a date', () => {
  test.each([
    ['1492-04-04', '4 Ches 1492'],
    ['-5-1-1', '1 Hammer -5'],
    ['−5-1-1', '1 Hammer -5'],
    ['1492/4/4', '4 Ches 1492'],
    ['Ches 4, 1490 DR', '4 Ches 1490'],
    ['the 4th of CHES', '4 Ches 1492'],
    ['Fourth-day, 4 ches 1490', '4 Ches 1490'],
    ['1490 Ches 4', '4 Ches 1490'],
    ['4-Ches-1490', '4 Ches 1490'],
    ['Ches 1490', '1 Ches 1490'],
    ['9 Flame', '9 Flamerule 1492'],
    ['Midwinter 1490', 'Midwinter 1490'],
    ['feast of the moon', 'Feast of the Moon 1492'],
  ])('%s is %s', (text, written) => {
    expect(harptos.written(harptos.parse(text))).toBe(written);
  });

  test('a year that is left out is that of the day nearby', () => {
    expect(gregorian.numeric(gregorian.parse('March 4th', gregorian.parse('1066-10-14')))).toBe('1066-03-04');
  });

  test('44 BC is year -43 where there is a year zero, and -44 where there is none', () => {
    const julian = resolveCalendar({ yearZero: false });
    expect([gregorian, julian].map((each) => each.numeric(each.parse('15 March 44 BC')))).toEqual([
      '-43-03-15',
      '-44-03-15',
    ]);
    expect(julian.parse('1-1-1') - julian.parse('-1-12-31')).toBe(1);
    expect(() => julian.parse('0-1-1')).toThrow('no year 0');
  });

  test.each([
    ['30 February 1493', 'February 1493 has 28 days. Give a day from 1 to 28.'],
    ['1492-02-30', 'February 1492 has 29 days'],
    ['February 30', 'there is no 30 February'],
    ['1492-13-01', 'a month from 1 to 12'],
    ['3 Febuary', 'Did you mean "February"?'],
    ['4/3/1492', 'Write year-month-day'],
    ['', 'is not a date'],
    ['99999999999-1-1', 'out of reach'],
  ])('"%s" is refused', (text, message) => {
    expect(() => gregorian.parse(text)).toThrow(message);
  });
});
