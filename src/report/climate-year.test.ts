import { expect, test } from 'vitest';
import { resolveCalendar } from '../calendar/resolve.ts';
import { resolveClimate } from '../climate/resolve.ts';
import { fitFiles } from '../formats/records/read.ts';
import { climateChart } from './climate-chart.ts';
import { climateTable, climateYearOf, phasesOfYear } from './climate-year.ts';
import { csvTable } from './csv.ts';

const calendar = resolveCalendar();

test.each(['metric', 'imperial'])('a year saved as CSV in %s units can be fitted again', (units) => {
  const year = climateYearOf(resolveClimate('darwin'), calendar, 0);
  const { spec } = fitFiles([{ name: 'darwin.csv', text: csvTable(climateTable(year, units)) }]);
  year.months.forEach((month, index) => {
    for (const key of ['highC', 'lowC', 'precipitationMm', 'wetDays']) {
      expect(Math.abs(spec[key][index] - month[key])).toBeLessThan(0.51);
    }
  });
  expect(year.storms).toMatchObject({ from: 'December', to: 'May' });
});

test.each([
  ['oymyakon', 'imperial'],
  ['cherrapunji', 'metric'],
  [{ highC: 20, lowC: 20, precipitationMm: 0 }, 'metric'],
  [{ highC: { midsummer: 900, midwinter: -240 }, precipitationMm: 30_000 }, 'imperial'],
])('the chart of %o fits the terminal and marks every part of the year', (spec, units) => {
  const climate = resolveClimate(spec);
  const phaseAt = phasesOfYear(calendar, 0, climate.latitudeDeg);
  const lines = climateChart(
    (share) => climate.normalsAt(phaseAt(share)),
    climateYearOf(climate, calendar, 0).months,
    units,
    60,
  );
  expect(Math.max(...lines.map(({ axis, marks }) => (axis + marks).length))).toBeLessThanOrEqual(60);
  expect(lines.length).toBeLessThanOrEqual(24);
  const band = lines.filter(({ tone }) => tone !== 'label' && tone !== 'rain');
  expect([...band[0].marks].every((_, column) => band.some(({ marks }) => marks[column] !== ' '))).toBe(true);
});
