/** A climate's year, drawn in characters: a band from each day's low to its high, over bars of rain. */
import type { Normals } from '../climate/climate.ts';
import { MEAN_MONTH_DAYS } from '../climate/months.ts';
import { at, times } from '../core/lists.ts';
import { clamp, round } from '../core/maths.ts';
import { MM_PER_INCH, toCelsius, toFahrenheit, type Units } from '../core/units.ts';
import type { MonthNormals } from './climate-year.ts';
import { plainText } from './escape.ts';
import { roundUp } from './round-up.ts';
import { measuresIn } from '../core/measures.ts';

const MOST_COLUMNS = 72;
const AXIS_COLUMNS = 5;
const MOST_TEMPERATURE_ROWS = 12;
const MOST_RAIN_ROWS = 4;

/** A desert's few millimetres must not fill the chart. */
const LEAST_RAIN_SCALE_MM = 100;

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

export interface ChartLine {
  readonly axis: string;
  readonly marks: string;
  readonly tone: 'hot' | 'mild' | 'freezing' | 'rain' | 'label';
}

/** The least round, whole step that spans a range in so many rows. */
const stepFor = (range: number, rows: number): number => roundUp(Math.max(1, range / rows));

const axisLabel = (label: number | string, rule: string): string =>
  `${String(label).padStart(AXIS_COLUMNS)} ${rule}`;

const caption = (unit: string, words: string): ChartLine => ({
  axis: axisLabel(unit, ' '),
  marks: words,
  tone: 'label',
});

/** Each row is centred on its label, and has an upper and a lower half. */
function temperatureLines(year: readonly Normals[], units: Units): ChartLine[] {
  const shown = (celsius: number) => (units === 'metric' ? celsius : toFahrenheit(celsius));
  const bands = year.map(({ lowC, highC }) => ({ low: shown(lowC), high: shown(highC) }));
  const [least, most] = [
    Math.min(...bands.map(({ low }) => low)),
    Math.max(...bands.map(({ high }) => high)),
  ];
  const step = stepFor(most - least, MOST_TEMPERATURE_ROWS);
  const top = round(most / step);
  return times(top - round(least / step) + 1, (row) => {
    const middle = (top - row) * step;
    const marks = bands.map(({ low, high }) => {
      const reach = Math.max(high - low, step / 2) / 2;
      const covers = (degrees: number) => Math.abs(degrees - (low + high) / 2) <= reach;
      return at(' ▄▀█', Number(covers(middle - step / 4)) + 2 * Number(covers(middle + step / 4)));
    });
    const middleC = units === 'metric' ? middle : toCelsius(middle);
    return {
      axis: axisLabel(middle, '┤'),
      marks: marks.join(''),
      tone: middleC <= 0 ? 'freezing' : middleC >= 25 ? 'hot' : 'mild',
    };
  });
}

/** Each row is labelled with its top. */
function rainLines(year: readonly Normals[], units: Units): ChartLine[] {
  const mmPerUnit = units === 'metric' ? 1 : MM_PER_INCH;
  const rates = year.map((normals) => (normals.precipitationMmPerDay * MEAN_MONTH_DAYS) / mmPerUnit);
  const most = Math.max(LEAST_RAIN_SCALE_MM / mmPerUnit, ...rates);
  const step = stepFor(most, MOST_RAIN_ROWS);
  const rows = Math.ceil(most / step);
  return times(rows, (row) => ({
    axis: axisLabel((rows - row) * step, '┤'),
    marks: rates
      .map((rate) => at(EIGHTHS, clamp(round(8 * (rate / step - (rows - row - 1))), 0, 8)))
      .join(''),
    tone: 'rain',
  }));
}

/** The start of each month's name, where there is room for it. */
function monthLine(months: readonly MonthNormals[], columns: number): ChartLine {
  const marks = months.reduce((line, { name, startShare }) => {
    const column = round(startShare * columns) + 1;
    const label = Array.from(plainText(name)).slice(0, 3).join('');
    return line.length < column && column + label.length <= columns ? line.padEnd(column) + label : line;
  }, '');
  return caption('', marks);
}

/** `normalsAt` takes a share of the calendar's year. The lines fit in `width` columns. */
export function climateChart(
  normalsAt: (share: number) => Normals,
  months: readonly MonthNormals[],
  units: Units,
  width: number,
): ChartLine[] {
  const columns = Math.min(MOST_COLUMNS, width - axisLabel('', ' ').length);
  const year = times(columns, (column) => normalsAt((column + 0.5) / columns));
  const { temperature, rain } = measuresIn(units);
  return [
    caption(temperature.unit, "from the night's low to the day's high"),
    ...temperatureLines(year, units).filter(({ marks }) => marks.trim() !== ''),
    monthLine(months, columns),
    caption('', ''),
    caption(rain.unit, 'of rain and melted snow, a month'),
    ...rainLines(year, units),
    monthLine(months, columns),
  ];
}
