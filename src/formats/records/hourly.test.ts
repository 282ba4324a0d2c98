import { expect, test } from 'vitest';
import { times } from '../../core/lists.ts';
import { fitFiles, readRecords } from './read.ts';

const fit = (text, options = {}) => fitFiles([{ name: 'f.csv', text }], options);

const DAYS = times(400, (n) => ({
  iso: new Date(Date.UTC(2019, 0, 1 + n)).toISOString().slice(0, 10),
  high: Math.round(15 - 10 * Math.cos(n / 58.1) + 2 * Math.sin(n)),
  rain: [1, 0, 12, 0, 0][n % 5],
}));
const daily = ({ iso, high, rain }) => [iso, high, high - 9, rain];
const DAILY = ['date,high (C),low (C),rain (mm)', ...DAYS.map(daily)].join('\n');
const plain = fit(DAILY).spec;

/** Warmest at 15:00 and coolest at 06:00. Rain falls in ten uneven hours. */
const HOURS = DAYS.flatMap(({ iso, high, rain }) =>
  times(24, (hour) => ({
    date: new Date(Date.parse(iso) + hour * 3_600_000),
    temp: high - (hour === 6 ? 9 : Math.min(7, Math.abs(hour - 15))),
    rain: hour >= 10 && hour < 20 ? (rain * (hour % 2 ? 0.05 : 0.15)).toFixed(2) : 0,
  })),
);
const iso = (date) => date.toISOString().slice(0, 16);
const parts = (date) => iso(date).split(/\D/).slice(0, 4).map(Number);
const csv = (when = 'time', spell = iso, hours = HOURS, rest = 'temperature_2m (°C),precipitation (mm)') =>
  [`${when},${rest}`, ...hours.map(({ date, temp, rain }) => [spell(date), temp, rain])].join('\n');

test.each([
  ['a date and time together', csv()],
  ['a date and a time apart', csv('Date,Time', (date) => iso(date).split('T'))],
  ['year, month, day and hour', csv('year,month,day,hour', parts)],
  ['hours such as 1400', csv('date,hour', (date) => iso(date).replace(':', '').split('T'))],
  ['AM and PM', csv('date', (date) => `"${date.toLocaleString('en-US', { timeZone: 'UTC' })}"`)],
  ['no time at midnight', csv('date', (date) => iso(date).replace('T00:00', ''))],
  ["a spreadsheet's day counts", csv('date', (date) => (date / 86_400_000 + 25_569).toFixed(5))],
  ['the newest first', csv('time', iso, HOURS.toReversed())],
])('hours with %s give the climate of their days', (_, text) => expect(fit(text).spec).toEqual(plain));

test.each([
  ['UTC in California', (date) => iso(new Date(+date + 8 * 3_600_000)), '08:00'],
  ['UTC in Sydney', (date) => iso(new Date(date - 10 * 3_600_000)), '14:00'],
  ['Unix time', (date) => date / 1000, undefined],
])('hours in %s are cut into days at the local midnight', (_, spell, midnight) => {
  const { spec, notes } = fit(csv('time', spell));
  expect(spec).toEqual(plain);
  expect(/taken from (\S+)\./.exec(notes.join())?.[1]).toBe(midnight);
});

test("Meteostat's hours are metric, with cloud in oktas", () => {
  const rows = HOURS.map(({ date, temp, rain }) => [parts(date), temp, 'metar', 80, rain, 270, 18, 6]);
  const text = ['year,month,day,hour,temp,temp_source,rhum,prcp,wdir,wspd,cldc', ...rows].join('\n');
  const [humidityPct, windKmh, cloudPct] = [80, 18, 75].map((figure) => times(12, () => figure));
  expect(fit(text).spec).toEqual({ ...plain, humidityPct, windKmh, cloudPct });
});

test('a day with a long gap is missing, and one with an hour lost is not', () => {
  const hours = HOURS.slice(0, 72).filter((_, hour) => hour !== 2 && !(hour > 36 && hour < 42));
  const { values } = readRecords(csv('time', iso, hours));
  expect(values.highC).toEqual([DAYS[0].high, NaN, DAYS[2].high]);
  expect(values.precipitationMm).toEqual([1.04, NaN, 12]);
});

test('rain by the hour is not summed as if it fell at each reading', () => {
  const halves = HOURS.flatMap((each) => [each, { ...each, date: new Date(+each.date + 1_800_000) }]);
  expect(fit(csv('time', iso, halves, 'temp (°C),rain (mm/h)')).spec).toEqual(plain);
});

test('a running total of rain is not used', () => {
  const totals = HOURS.map((each) => ({ ...each, rain: each.date.getUTCHours() > 5 ? 3 : 0 }));
  const { spec, notes } = fit(csv('time', iso, totals));
  expect(spec.precipitationMm).toBeUndefined();
  expect(notes.join()).toContain('running total');
});

test.each([
  ['two places', [...HOURS, ...HOURS.map((each) => ({ ...each, temp: 40 }))], '2019-01-01 00:00 and'],
  ['six hours between them', HOURS.filter((_, hour) => hour % 6 === 0), 'every 6 hours are too far apart'],
])('readings of %s are refused', (_, hours, cause) =>
  expect(() => fit(csv('time', iso, hours))).toThrow(cause),
);

const PLACE = 'latitude,longitude,elevation,utc_offset_seconds,timezone\n52.54,13.4,38.0,0,GMT\n';
const placed = { ...plain, latitudeDeg: 52.5, heightM: 38 };

test("Open-Meteo's CSV gives its place, and its days only if they hold what its hours do", () => {
  const days = (headings, row) => `time,${headings}\n${DAYS.map(row).join('\n')}`;
  const whole = days('temperature_2m_max (°C),temperature_2m_min (°C),precipitation_sum (mm)', daily);
  const sunshine = days('sunshine_duration (s)', (day) => [day.iso, 3600]);
  const frozen = csv(
    'time',
    iso,
    HOURS.map((each) => ({ ...each, temp: -5 })),
  );
  for (const tables of [[csv()], [whole], [frozen, whole], [csv(), sunshine]])
    expect(fit([PLACE, ...tables].join('\n')).spec).toEqual(placed);
  expect(fit(`${PLACE}\n${csv()}`.replace('T01:00,', 'T01:00,x')).notes.join()).toContain('line 6:');
});

test("Open-Meteo's JSON may hold hours, whose wind aloft is not the place's", () => {
  const hourly = {
    time: HOURS.map(({ date }) => iso(date)),
    temperature_2m: HOURS.map(({ temp }) => temp),
    precipitation: HOURS.map(({ rain }) => Number(rain)),
    wind_speed_10m: HOURS.map(() => 10),
    wind_speed_100m: HOURS.map(() => 30),
  };
  const units = {
    temperature_2m: '°C',
    precipitation: 'mm',
    wind_speed_10m: 'km/h',
    wind_speed_100m: 'km/h',
  };
  const json = JSON.stringify({ latitude: 52.54, elevation: 38, hourly_units: units, hourly });
  expect(fit(json).spec).toEqual({ ...placed, windKmh: times(12, () => 10) });
});
