/** Threshold weather on paper: this climate's baselines, the post's tables, and its steps in brief. */
import { times } from '../../core/lists.ts';
import { round } from '../../core/maths.ts';
import { KM_PER_MILE } from '../../core/units.ts';
import { faceRange } from '../../weather/events/rule.ts';
import { coolingByHeightC } from '../../weather/height.ts';
import { RAIN_TYPES } from '../../weather/threshold/rain.ts';
import { createSeasons } from '../../weather/threshold/season.ts';
import {
  THRESHOLD_C,
  THRESHOLD_F,
  VARIATION_C,
  VARIATION_F,
  type VariationTable,
} from '../../weather/threshold/variation.ts';
import { STEPS_BY_D20 } from '../../weather/threshold/wind-direction.ts';
import { DURATION_UP_TO } from '../../weather/threshold/wind-duration.ts';
import { htmlTable } from '../almanac/paper.ts';
import { baselinesOf, baselinesTable } from '../baselines.ts';
import type { Table } from '../table.ts';
import { across, stepsHtml, type Rules, type Setting } from './setting.ts';

const RAINS: Table = {
  title: 'Rain types',
  headings: ['Type', 'Rain', 'When cold', 'Humidity lost a day, %'],
  rows: RAIN_TYPES.map(({ type, name, whenCold, dailyLoss }) => [
    type,
    name,
    whenCold,
    round(100 * dailyLoss),
  ]),
};

const DIRECTIONS: Table = {
  title: 'Winds',
  headings: ['d20', 'Steps'],
  rows: [...new Set(STEPS_BY_D20)].map((steps) => [
    faceRange(STEPS_BY_D20.indexOf(steps) + 1, STEPS_BY_D20.lastIndexOf(steps) + 1),
    steps,
  ]),
};

const DURATIONS: Table = {
  headings: ['d%', 'Hours'],
  rows: DURATION_UP_TO.map((most, index) => [
    faceRange((DURATION_UP_TO[index - 1] ?? 0) + 1, most),
    index + 1,
  ]),
};

const grid = (...tables: Table[]): string => `<div class="grid">${tables.map(htmlTable).join('')}</div>`;

/** A d20 down and a d6 across, with every figure to the same decimal places. */
function byRowAndColumn(title: string, table: VariationTable): Table {
  const decimals = Math.max(...table.flat().map((figure) => String(figure).split('.')[1]?.length ?? 0));
  return {
    title,
    headings: ['d20', ...times(6, (column) => `${column + 1}`)],
    rows: table.map((row, index) => [index + 1, ...row.map((figure) => figure.toFixed(decimals))]),
  };
}

function steps({ context, units }: Setting): string {
  const [degrees, change, share] = units === 'metric' ? ['°C', 2, 0.1] : ['°F', 3.6, 0.18];
  const inMph = units === 'metric' ? '' : ` Divide by ${KM_PER_MILE.toFixed(1)} for mph.`;
  const sheltered = context.settings.threshold?.shelteredSea ? ' Then average it with yesterday’s.' : '';
  return stepsHtml('Each day', [
    [
      'Vary',
      'For temperature, humidity and threshold, roll a d6 for the sign (1-2 minus, 3-4 as last time, 5-6 plus), a d6 for the column and a d20 for the row. Add the first two to the baselines.',
    ],
    [
      'Total',
      `Take 1.5 × the total, plus the temperature’s variation. In fair weather add ${share} for each point of humidity over 100. Humidity over 70 brings cloud.`,
    ],
    [
      'Threshold',
      'Move the long one in fair weather, or the short one in a spell. Its moves add up, and it stops at 0. If the total, ignoring its sign, is above it, the weather turns, and the total and both thresholds reset.',
    ],
    [
      'Rain',
      `On the first wet day, score (4 × humidity − baseline humidity / 2) / the spell’s days; for those, take the short threshold in °C. The type is (score + 20 × d8 − 30) / 50, rounded down, from 1 to 5. After the spell, humidity recovers 5 a day, and the long threshold is +${change} until it has. A wet season adds 2 to the type and recovers 10 a day.`,
    ],
    [
      'Wind, km/h',
      `(5d10 + d% / 2) × 4.84 / 4d6, rounded down, + 2d6, and + 4 if the temperature varied by ${change} ${degrees} or more. As rain starts, add 2d6 + 5; on a fair or clearing day, halve first.${sheltered}${inMph}`,
    ],
    [
      'Shifts',
      'Up to five winds blow from 4 AM; the second lasts until 4 PM at least. The first two are based off the land, and the rest onto it. Turn by a d6 (1-2 anticlockwise, 3-4 as before, 5-6 clockwise) and a d20, in steps of 22.5°. On the d%, an odd roll is half an hour less, and 00 is 12 hours and another roll.',
    ],
  ]);
}

export function thresholdRules(setting: Setting): Rules {
  const { context, site, units } = setting;
  const metric = units === 'metric';
  const degrees = metric ? '°C' : '°F';
  const { humid } = createSeasons(site.region.climate, context.settings.threshold ?? {})(0);
  const baselines = baselinesOf(
    site.region.climate,
    context.settings.threshold,
    context.calendar.meanYearDays,
  ).map((baseline) => ({ ...baseline, highC: baseline.highC - coolingByHeightC(site) }));
  return {
    title: 'Threshold weather',
    credit:
      'After “Trade In Fantasy Ch. 4: Modes Of Transport, Pt 5”. The rain’s formula is reconstructed; thresholds made from a climate are house rules.',
    html: `<div class="dense">${[
      across('1fr 1.12fr', steps(setting), htmlTable(baselinesTable(baselines, units)) + htmlTable(RAINS)),
      across(
        '4fr 4fr 5fr 2fr',
        grid(byRowAndColumn(`Temperature, ${degrees}`, metric ? VARIATION_C : VARIATION_F)),
        // A humid climate's humidity varies by the larger table, which is also that of °F.
        grid(byRowAndColumn('Humidity', humid ? VARIATION_F : VARIATION_C)),
        grid(byRowAndColumn(`Threshold, ${degrees}`, metric ? THRESHOLD_C : THRESHOLD_F)),
        grid(DIRECTIONS, DURATIONS),
      ),
    ].join('')}</div>`,
    recorded: 'high, humidity, total, threshold and wind',
    effectLetters: 1500,
  };
}
