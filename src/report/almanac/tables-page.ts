/** The back of the book: the months side by side, the storms, what each effect does, and a key. */
import { daysOf } from '../../calendar/period.ts';
import { beaufortOf } from '../../core/beaufort.ts';
import { SKY_LABELS } from '../../words/sky.ts';
import type { Table } from '../table.ts';
import { truthsOf, type Book, type BookDay } from './book.ts';
import { SKIES, sky } from './drawings.ts';
import { glossesOf } from './glosses.ts';
import { htmlTable, RULED_LINES } from './paper.ts';
import { actualOf, passagesOf, usualOf, worstBandOf } from './tallies.ts';

function monthsTable({ period, on, measures: { temperature, rainTotal } }: Book): Table {
  const proper = period.months.filter(({ festival }) => !festival);
  const rows = (proper.length > 0 ? proper : period.months).map((month) => {
    const days = daysOf(month).map(on);
    const [usual, actual] = [usualOf(days), actualOf(days)];
    const known = actual && [
      ...[actual.coldestC, actual.warmestC].map((celsius) => temperature.value(celsius)),
      ...[rainTotal.value(actual.mm), actual.wetDays, actual.force],
    ];
    return [
      month.name + (actual && actual.days < days.length ? ', so far' : ''),
      ...[
        temperature.value(usual.lowC),
        temperature.value(usual.highC),
        rainTotal.value(usual.mm),
        usual.wetDays,
      ],
      ...(known ?? Array<undefined>(5).fill(undefined)),
    ];
  });
  const [degrees, depth] = [temperature.unit, rainTotal.unit];
  return {
    title: 'The months',
    headings: [
      'Month',
      ...[`Usual low ${degrees}`, `Usual high ${degrees}`, `Usual rain ${depth}`, 'Usual wet days'],
      ...[`Coldest ${degrees}`, `Warmest ${degrees}`, `Rain ${depth}`, 'Wet days', 'Top daily force'],
    ],
    rows,
  };
}

function stormsTable({ calendar, measures: { wind } }: Book, days: readonly BookDay[]): Table {
  return {
    title: 'Great storms',
    headings: ['Name', 'Arrives', 'Leaves', 'Nearest band', 'Hours', `Wind ${wind.unit}`, 'Force'],
    rows: passagesOf(days).map((passage) => [
      passage.name,
      calendar.written(passage.firstDay),
      calendar.written(passage.lastDay),
      worstBandOf(passage),
      passage.hours,
      wind.value(passage.windKmh),
      beaufortOf(passage.windKmh),
    ]),
  };
}

function key({ players, site }: Book): string {
  const skies = SKIES.map((each) => `<p>${sky(each)}${SKY_LABELS[each]}</p>`);
  const notes = [
    'Rain counts snow as water. The arrow flies with the wind, and F is its Beaufort force. A blue line marks freezing.',
    'Times are by the sundial. Days in a great storm, and festivals, are dated in red.',
    site.openness &&
      'Spring tides are in bold and neaps in italic. The sea is the height of the larger waves.',
    players &&
      'An outlook is a guess, and grows worse with each day. Beyond it, the figures are the usual ones.',
  ];
  return `<section class="key"><h2>Key</h2><div>${skies.join('')}</div><p class="note">${notes.filter(Boolean).join(' ')}</p></section>`;
}

export function tablesPage(book: Book): string {
  const days = daysOf(book.period).map(book.on);
  const storms = stormsTable(book, days);
  const glosses = glossesOf(truthsOf(days).flatMap(({ effects }) => effects)).sort();
  return [
    `<div class="months">${htmlTable(monthsTable(book))}</div>`,
    storms.rows.length > 0 ? htmlTable(storms) : '',
    glosses.length > 0
      ? `<section><h2>What the weather does</h2><div class="glosses">${glosses.join('\n')}</div></section>`
      : '',
    RULED_LINES,
    key(book),
  ].join('\n');
}
