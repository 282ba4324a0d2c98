/** Threshold weather on paper: this climate's baselines, the post's tables, and its steps in brief. */
import { at } from '../../core/lists.ts';
import { KM_PER_MILE } from '../../core/units.ts';
import { coolingByHeightC } from '../../weather/height.ts';
import { createSeasons } from '../../weather/threshold/season.ts';
import { baselinesOf, baselinesTable, printedTables } from '../../weather/threshold/sheet.ts';
import { htmlTable } from '../almanac/paper.ts';
import type { Table } from '../table.ts';
import { across, stepsHtml, type Rules, type Setting } from './setting.ts';

/** The steps say what these tables' notes do. */
const bare = (table: Table, title = table.title): Table => ({ ...table, title, notes: [] });

/** Every figure to the same decimal places, under plain faces. */
function grid(table: Table, title: string): string {
  const decimals = Math.max(...table.rows.flat().map((cell) => String(cell).split('.')[1]?.length ?? 0));
  const rows = table.rows.map((row) =>
    row.map((cell, column) => (column > 0 ? Number(cell).toFixed(decimals) : cell)),
  );
  const headings = table.headings.map((heading) => heading.replace('d6: ', ''));
  return `<div class="grid">${htmlTable({ title, headings, rows })}</div>`;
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
  const printed = printedTables(units);
  const titled = (title: string) =>
    at(
      printed.filter((table) => table.title.startsWith(title)),
      0,
    );
  const metric = units === 'metric';
  const degrees = metric ? '°C' : '°F';
  // A humid climate's humidity varies by the larger table, which is also that of °F.
  const variation = (larger: boolean) => titled(`Daily variation, ${larger ? '°F' : '°C'}`);
  const { humid } = createSeasons(site.region.climate, context.settings.threshold ?? {})(0);
  const baselines = baselinesOf(
    site.region.climate,
    context.settings.threshold,
    context.calendar.meanYearDays,
  ).map((baseline) => ({ ...baseline, highC: baseline.highC - coolingByHeightC(site) }));
  const [rains, directions, durations] = [
    titled('Rain types'),
    titled('Wind direction'),
    titled('Wind duration'),
  ];
  return {
    title: 'Threshold weather',
    credit:
      'After “Trade In Fantasy Ch. 4: Modes Of Transport, Pt 5”. The rain’s formula is reconstructed; thresholds made from a climate are house rules.',
    html: `<div class="dense">${[
      across(
        '1fr 1.12fr',
        steps(setting),
        htmlTable(baselinesTable(baselines, units)) +
          htmlTable({ ...bare(rains), headings: ['Type', 'Rain', 'When cold', 'Humidity lost a day, %'] }),
      ),
      across(
        '4fr 4fr 5fr 2fr',
        grid(variation(!metric), `Temperature, ${degrees}`),
        grid(variation(humid), 'Humidity'),
        grid(titled('Threshold change'), `Threshold, ${degrees}`),
        `<div class="grid">${htmlTable({ ...bare(directions, 'Winds'), headings: ['d20', 'Steps'] })}${htmlTable(bare(durations, ''))}</div>`,
      ),
    ].join('')}</div>`,
    recorded: 'high, humidity, total, threshold and wind',
    effectLetters: 1500,
  };
}
