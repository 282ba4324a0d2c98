import { describe, expect, test } from 'vitest';
import { parseCampaign } from '../../campaign/campaign.ts';
import { times } from '../../core/lists.ts';
import { climateFile } from '../../fit/climate-file.ts';
import { fitFiles, readRecords } from './read.ts';

const fit = (text, options = {}) => fitFiles([{ name: 'f.csv', text }], options);
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

describe('daily records', () => {
  const DAYS = times(400, (n) => ({
    date: new Date(Date.UTC(2019, 0, 1 + n)),
    high: Math.round(150 - 100 * Math.cos(n / 58.1) + 30 * Math.sin(n)) / 10,
    rain: n % 4 === 0 ? 6.5 : 0,
  }));
  const iso = (date) => date.toISOString().slice(0, 10);
  const csv = (heading = 'Date,High (°C),Low (°C),Rain (mm)', spell = iso, days = DAYS) =>
    [
      heading,
      ...days.map(({ date, high, rain }) => [spell(date), high, (high - 8).toFixed(1), rain].join()),
    ].join('\n');
  const plain = fit(csv()).spec;
  const parts = (date) => iso(date).split('-');

  test("GHCN's CSV, a value a line, gives the same climate, without the values that it flags", () => {
    const lines = DAYS.flatMap(({ date, high, rain }) =>
      Object.entries({ TMAX: high, TMIN: high - 8, PRCP: rain, SNOW: 0 }).map(
        ([element, value]) =>
          `USW00024233,${parts(date).join('')},${element},${Math.round(10 * value)},,,W,2400`,
      ),
    );
    const flagged = 'USW00024233,20180101,TMAX,590,,X,W,';
    const text = ['ID,DATE,ELEMENT,DATA_VALUE', flagged, ...lines].join('\n');
    for (const saved of [text, text.replaceAll(',', ';')])
      expect(fit(saved).spec).toEqual({ ...plain, name: 'USW00024233' });
    expect(() => fit(text.replace(',590,', ',(59),'))).toThrow('f.csv:2: its value is not');
  });

  test.each([
    ['semicolons and decimal commas', csv().replaceAll(',', ';').replaceAll('.', ',')],
    [
      'a title, blank rows and a footnote',
      `Our weather, daily\n\n${csv().replaceAll('\n', '\r\n,,,\r\n')}\nSource: a diary`,
    ],
    ['capitals and a byte-order mark', `\uFEFF${csv().toUpperCase()}`],
    ['spaces for commas', csv().replaceAll(',', '   ')],
    ['units in a row of their own', csv('Date,Max Temp,Min Temp,Precipitation\n,°C,°C,mm')],
    ['spaces, and no unit under the date', csv('date,tmax,tmin,rain\n,degC,degC,mm').replaceAll(',', '   ')],
    ['dry-bulb headings', csv('Date,MaximumDryBulbTemperature (C),MinimumDryBulbTemperature (C),Rain (mm)')],
    ['day-first dates', csv(undefined, (date) => parts(date).reverse().join('.'))],
    [
      'month-first dates',
      csv(undefined, (date) => `${date.getUTCMonth() + 1}/${date.getUTCDate()}/${parts(date)[0].slice(2)}`),
    ],
    ['dates in words', csv(undefined, (date) => `"${date.toUTCString()}"`)],
    ["a spreadsheet's day counts", csv(undefined, (date) => date / 86_400_000 + 25_569)],
    ['year, month and day apart', csv('year,month,day,tmax_c,tmin_c,precip_mm', parts)],
    [
      'the day of the week',
      csv('Day,Year,Month,Date,High C,Low C,Rain mm', (date) => ['Mon', ...parts(date)]),
    ],
    [
      'the day of the year',
      csv('year,doy,tmax_c,tmin_c,precip_mm', (date) => [
        date.getUTCFullYear(),
        1 + (date - Date.UTC(date.getUTCFullYear(), 0, 1)) / 86_400_000,
      ]),
    ],
    [
      'averages beside what was observed',
      csv('date,average_max_c,actual_max_c,actual_min_c,actual_precip_mm', (date) => [iso(date), 20]),
    ],
    ['dates saved as decimals', csv(undefined, (date) => `${parts(date).join('')}.0`)],
    ['the newest first', csv(undefined, iso, DAYS.toReversed())],
  ])('give the same climate with %s', (_, text) => expect(fit(text).spec).toEqual(plain));

  test('may come in several files that overlap', () => {
    const files = [DAYS.slice(180), DAYS.slice(0, 200)].map((days) => ({
      name: 'f',
      text: csv(undefined, iso, days),
    }));
    expect(fitFiles(files).spec).toEqual(plain);
  });

  test('missing rain is not a dry day, and is reported', () => {
    const gappy = DAYS.map((day, n) => ({ ...day, rain: ['', 'NA', n % 2 ? -999 : -99999, 2, 2][n % 5] }));
    const { spec, notes } = fit(csv(undefined, iso, gappy));
    expect([spec.precipitationMm[2], spec.wetDays[2]]).toEqual([62, 31]);
    expect(notes.join()).toContain('precipitation 60%');
  });

  test("ECA&D's files are in tenths, and come one quantity to a file", () => {
    const file = (name, value) => ({
      name,
      text: [
        `STAID, SOUID, DATE, ${name}, Q_${name}`,
        ...DAYS.map((day) => `31, 5,${parts(day.date).join('')}, ${Math.round(10 * value(day))}, 0`),
      ].join('\n'),
    });
    const files = [
      file('TX', (day) => day.high),
      file('TN', (day) => day.high - 8),
      file('RR', (day) => day.rain),
    ];
    expect(fitFiles(files).spec).toEqual(plain);
  });

  test('a heading may give its unit in tenths', () => {
    const tenths = DAYS.map((day) => ({ ...day, rain: 10 * day.rain }));
    expect(fit(csv('Date,High (°C),Low (°C),Rain (0.1mm)', iso, tenths)).spec).toEqual(plain);
  });

  test('units are asked for, unless a known layout settles them', () => {
    const bare = csv('date,high,low,rain');
    expect(() => fit(bare)).toThrow('f.csv: "high" has no unit. Give the units: °C and mm (--units metric)');
    expect(fit(bare, { units: 'metric' }).spec).toEqual(plain);
    expect(fit(bare, { units: 'imperial' }).spec.precipitationMm[2]).toBeCloseTo(
      25.4 * plain.precipitationMm[2],
      0,
    );
    expect(fit(csv('STATION,DATE,TMAX,TMIN,PRCP', (date) => `X,${iso(date)}`)).spec.highC).toEqual(
      plain.highC,
    );
  });

  test('unknown headings can be named', () => {
    const foreign = csv('Tag,Höchst,Tiefst,Regen');
    expect(() => fit(foreign)).toThrow('--columns');
    expect(fit(foreign, { columns: 'date=Tag,high=Höchst:C,low=3:C,rain=regen:mm' }).spec).toEqual(plain);
  });

  test('one of several stations can be chosen', () => {
    const both =
      csv('Location,Date,High C,Low C,Rain mm', (date) => `Alba,${iso(date)}`) +
      csv(
        '',
        (date) => `Bree,${iso(date)}`,
        DAYS.map((day) => ({ ...day, high: 1 })),
      );
    expect(() => fit(both)).toThrow('2 stations');
    expect(fit(both, { station: 'alba' }).spec).toEqual({ ...plain, name: 'Alba' });
  });

  test.each([
    ['dates that could be read either way', 'date,high C\n01/02/2020,3\n01/03/2020,4', 'is ambiguous'],
    ['dates written both ways', 'date,high C\n13/02/2020,3\n02/14/2020,4', 'day first'],
    ['decimal commas between commas', csv().replaceAll('.', ','), 'decimal commas'],
    [
      'Fahrenheit marked as Celsius',
      csv(
        undefined,
        iso,
        DAYS.map((day) => ({ ...day, high: day.high + 50 })),
      ),
      'not a possible high in °C',
    ],
    [
      'a day column that is not recognised',
      csv('Year,Month,Tag,High C,Low C,Rain mm', parts),
      'recognised as the day',
    ],
    ['half a year', csv(undefined, iso, DAYS.slice(0, 180)), 'a whole year'],
    ['swapped columns', csv('Date,Low C,High C,Rain mm'), 'above the high'],
    ['two columns for one thing', csv('Date,High C,Max C,Rain mm'), 'could each be the high'],
    [
      'several rows a day',
      csv() +
        csv(
          '',
          iso,
          DAYS.map((day) => ({ ...day, high: 1 })),
        ),
      'one row a day',
    ],
  ])('with %s are refused', (_, text, cause) => expect(() => fit(text)).toThrow(cause));

  test('GHCN drops missing, flagged and presumed values', () => {
    const line = (element, cells) =>
      `XXM00000001202002${element}${times(31, (day) => cells[day] ?? '-9999   ').join('')}`;
    const text = [
      line('TMAX', ['  -15  a', '  900 Xa', '  210  a']),
      line('PRCP', ['    0P a', '    0T a', '   25  a']),
    ].join('\n');
    const { rows, values } = readRecords(text);
    expect(rows.map((day) => day - rows[0])).toEqual([0, 2, 1]);
    expect(values).toEqual({ highC: [-1.5, 21, NaN], precipitationMm: [NaN, 2.5, 0] });
    expect(() => readRecords(text.slice(0, -20))).toThrow('cut short');
  });

  test('Open-Meteo gives its own units and place', () => {
    const daily = {
      time: ['2020-01-01', '2020-01-02'],
      temperature_2m_max: [50, null],
      apparent_temperature_max: [1, 2],
    };
    const json = JSON.stringify({
      latitude: -33.87,
      elevation: 39,
      daily_units: { temperature_2m_max: '°F' },
      daily,
    });
    expect(readRecords(json)).toMatchObject({
      values: { highC: [10, NaN] },
      latitudeDeg: -33.9,
      heightM: 39,
    });
    expect(() => readRecords(json.slice(0, -9))).toThrow('not whole JSON');
  });

  test('the written file gives back the fitted climate, whatever its notes hold', () => {
    const spec = { ...plain, name: 'A: "b" #c' };
    const text = climateFile(spec, ['one\nhighC: 3']).replace(/^/gm, '  ');
    expect(parseCampaign(`climate:\n${text}`).climate).toEqual(spec);
  });
});

describe('monthly means', () => {
  const highC = [3, 5, 9, 15, 20, 22, 25, 24, 19, 14, 8, 4];
  const lowC = highC.map((high) => high - 6.5);
  const precipitationMm = highC.map((high) => high * 50);
  const wetDays = highC.map(() => 9);
  const table = [
    'month,high (°C),low (°C),precipitation (mm),wet days',
    ...MONTHS.map((month, n) => [month, highC[n], lowC[n], precipitationMm[n], 9].join()),
  ].join('\n');
  const minus = (value) => value.toLocaleString('en').replace('-', '−');
  const row = (label, values) =>
    [label, ...[...values, 1].map((value) => `${minus(value)}\n(${minus(value * 2)})`)].join('\t');
  const pasted = [
    'Climate data for Bree (1991–2020)',
    ['Month', ...MONTHS, 'Year'].join('\t'),
    row(
      'Record high °C (°F)',
      highC.map(() => 40),
    ),
    row(
      'Mean maximum °C (°F)',
      highC.map(() => 30),
    ),
    row('Mean daily maximum °C (°F)', highC),
    row('Mean daily minimum °C (°F)', lowC),
    row('Average precipitation mm (inches)', precipitationMm),
    ['Average precipitation days (≥ 1.0 mm)', ...wetDays, 108].join('\t'),
    'Source: a diary[3]',
  ].join('\n');
  const parameters = (key, values) =>
    MONTHS.map((month, n) => `|${month} ${key} = ${minus(values[n])}`).join('\n');
  const box = `{{Weather box\n|location = [[Bree (town)|Bree]]<ref>{{cite|Jan high C = 99}}</ref>\n${[
    parameters(
      'record high C',
      highC.map(() => 40),
    ),
    parameters('high C', highC),
    parameters('low C', lowC),
    parameters('precipitation mm', precipitationMm),
    parameters('precipitation days', wetDays),
  ].join('\n')}\n}}`;

  test.each([
    ['a table with a row for the year', `${table}\nYear,14,7,8400,108`],
    [
      'a Markdown table',
      table.replaceAll(',', ' | ').replace(/^|$/gm, '|').replace('\n', '\n|---|---|---|---|---|\n'),
    ],
    ['a pasted box', pasted],
    ['a pasted box that lost its tabs', pasted.replaceAll('\t', ' ')],
    ['a pasted box with a cell on each line', pasted.replaceAll('\t', '\n')],
    ['wikitext', box],
    ['wikitext on one line', box.replaceAll('\n', ' ')],
  ])('are read from %s', (_, text) =>
    expect(fit(text).spec).toMatchObject({ highC, lowC, precipitationMm, wetDays }),
  );

  test('wet days that were counted from a trace are fewer from a millimetre', () => {
    const { spec, notes } = fit(box.replace('|location', '|unit precipitation days = 0.1 mm\n|location'));
    expect(spec.wetDays[0]).toBeCloseTo(7.5, 0);
    expect(notes.join()).toContain('counted from 0.1 mm');
  });

  test('a blank cell is estimated from its neighbours, and reported', () => {
    const { spec, notes } = fit(table.replace('Jan,3,', 'Jan,,'));
    expect(spec.highC[0]).toBe(4.5);
    expect(notes.join()).toContain('Too little high in January');
  });

  test('a slip is refused, with its line', () => {
    expect(() => fit(table.replace('Mar,9,', 'Mar,9o,'))).toThrow('f.csv:4: "9o"');
    expect(() => fit(table.replace('Mar,', 'Mrach,'))).toThrow('f.csv:4: "Mrach"');
  });
});

test('refuses at once records of more rows than the limit, however short they are', () => {
  const text = `month,high (C),low (C)\n${'1,9,1\n'.repeat(800_000)}`;
  const files = ['a.csv', 'b.csv'].map((name) => ({ name, text }));
  expect(() => fitFiles(files)).toThrow('1.5 million rows');
});
