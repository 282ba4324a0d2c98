/** Holds natural weather against real stations. With `--write`, it also puts the tables in docs/realism.md. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { at } from '../../src/core/lists.ts';
import { markdownTable } from '../../src/report/markdown.ts';
import type { Table } from '../../src/report/table.ts';
import { filesAt, inFolder } from '../folders.ts';
import { likeness } from '../realism/space.ts';
import { MEASURES, tryStation, type Measure, type Trial } from '../realism/stations.ts';
import { median } from '../realism/statistics.ts';

const PAGE = join(import.meta.dirname, '../../docs/realism.md');

// prettier-ignore
const BELTS = [
  ['singapore', 'doldrums'], ['san-juan', 'trades'], ['cairo', 'between belts'],
  ['paris', 'westerlies'], ['hobart', 'southern westerlies'], ['ice-cap', 'polar easterlies'],
] as const;
const YEARS = [1, 1492, 1_000_000];

const misses: string[] = [];

function judged(what: string, text: string, passes: boolean): string {
  if (!passes) misses.push(`${what}: ${text}`);
  return passes ? text : `${text} (misses)`;
}

const shown = ({ digits, unit }: Measure, error: number): string =>
  `${Number(error.toFixed(digits)).toFixed(digits)}${unit}`;

const placeOf = ({ name }: Trial): string => name.replace(/\.\w+$/, '').replaceAll('_', ' ');

function recordsTable(trials: readonly Trial[]): Table {
  return {
    headings: ['record', ...MEASURES.slice(0, -1).map(({ heading }) => heading)],
    rows: trials.map((trial) => {
      const { highSdC, highLag1, wetShare, wetAfterWet, yearMm, heavyDayShare } = trial.real;
      const shares = [highLag1, wetShare, wetAfterWet].map((share) => share.toFixed(2));
      const heavy = `${(100 * heavyDayShare).toFixed(1)}%`;
      return [placeOf(trial), `${highSdC.toFixed(2)} °C`, ...shares, yearMm.toFixed(0), heavy];
    }),
  };
}

/** Daily fits are judged by their worst station, and monthly ones by their median. */
function errorsTable(trials: readonly Trial[], fit: 'daily' | 'monthly'): Table {
  const overall = MEASURES.map((measure, index) => {
    const sizes = trials.map((trial) => Math.abs(at(trial[fit], index)));
    const size = fit === 'daily' ? Math.max(...sizes) : median(sizes);
    return judged(`${fit} ${measure.heading}`, shown(measure, size), size <= measure[fit]);
  });
  return {
    headings: ['record', ...MEASURES.map(({ heading }) => heading)],
    rows: [
      ...trials.map((trial) => [
        placeOf(trial),
        ...trial[fit].map((error, n) => shown(at(MEASURES, n), error)),
      ]),
      [fit === 'daily' ? 'WORST' : 'MEDIAN', ...overall],
      ['TOLERANCE', ...MEASURES.map((measure) => `${measure[fit]}${measure.unit}`)],
    ],
  };
}

function spaceTable(): Table {
  const rows = BELTS.map(([climate, belt]) => {
    const years = YEARS.map((year) => likeness(climate, year, 20));
    const cell = (figure: keyof (typeof years)[number], passes: (value: number) => boolean) => {
      const values = years.map((each) => each[figure]);
      return judged(
        `${climate} ${figure}`,
        values.map((value) => value.toFixed(2)).join(' / '),
        values.every(passes),
      );
    };
    const drifts = (value: number) => belt === 'between belts' || value > 0 === belt.endsWith('westerlies');
    return [
      `${climate} (${belt})`,
      cell('nearCorrelation', (value) => value > 0.9),
      cell('nearSameState', (value) => value >= 0.8),
      cell('farCorrelation', (value) => value < 0.3),
      cell('eastwardDrift', drifts),
    ];
  });
  return {
    headings: [
      'climate',
      'correlation at 60 nmi',
      'both wet or both dry',
      'correlation at 1,200 nmi',
      'eastward drift',
    ],
    rows: [...rows, ['TARGET', 'above 0.9', 'at least 0.8', 'under 0.3', 'with the wind']],
  };
}

const trials = readdirSync(inFolder('stations')).map((name) =>
  tryStation(name, filesAt(inFolder('stations', name))),
);
const tables = {
  records: recordsTable(trials),
  daily: errorsTable(trials, 'daily'),
  monthly: errorsTable(trials, 'monthly'),
  space: spaceTable(),
};

let page = readFileSync(PAGE, 'utf8');
for (const [name, table] of Object.entries(tables)) {
  const text = markdownTable(table);
  console.log(`${name}\n${text}`);
  page = page.replace(new RegExp(`(?<=<!-- ${name} -->\n)[^]*?(?=<!-- end -->)`), () => `\n${text}\n`);
}
if (process.argv.includes('--write')) writeFileSync(PAGE, page);
for (const miss of misses) console.error(`Out of tolerance: ${miss}`);
process.exitCode = misses.length > 0 ? 1 : 0;
