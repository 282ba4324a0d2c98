/** Markdown notes for Obsidian: one a day, or one a month. */
import { daysOf, monthsOver, monthTitle, type Days } from '../../calendar/period.ts';
import { clipped } from '../../core/text.ts';
import { compassPoint } from '../../core/compass.ts';
import { round1, sum } from '../../core/maths.ts';
import { effectTitle } from '../../effects/effect.ts';
import type { Site } from '../../map/site.ts';
import type { World } from '../../world/world.ts';
import { accountOf, headingOf, type Account, type Readers } from '../account.ts';
import { markdownText } from '../escape.ts';
import { placeName } from '../forecast/phrases.ts';
import { keyFor, measuresIn } from '../../core/measures.ts';
import type { Note } from './note.ts';

/** Four bytes each still leave a file's name within the usual 255. */
const MOST_NAME_LETTERS = 50;

/** Without what a file system, or a link in Obsidian, would take for more than text. */
const inFileName = (name: string): string =>
  clipped(name.replace(/[\p{C}\s<>:"/\\|?*#^[\]%.]+/gu, ' ').trim(), MOST_NAME_LETTERS);

/** The players' notes have names of their own, so that the GM's never replace them in a shared vault. */
const fileName = (date: string, site: Site, { players }: Readers): string =>
  `${[date, inFileName(placeName(site)), players && '(players)'].filter(Boolean).join(' ')}.md`;

function dayText(account: Account, level: string): string {
  const { values, figures, asides } = account;
  const effects = values.effects.map(
    (effect) => `- **${markdownText(effectTitle(effect))}:** ${markdownText(effect.text)}`,
  );
  return [
    `${level} ${markdownText(headingOf(account))}`,
    `> ${markdownText(values.summary)}`,
    markdownText([...figures, ...asides].join(' · ')),
    ...(effects.length > 0 ? [effects.join('\n')] : []),
  ].join('\n\n');
}

export function dayNotes(world: World, site: Site, span: Days, readers: Readers = {}): Note[] {
  const { temperature, rain, wind } = measuresIn(readers.units ?? 'metric', site.atSea);
  return daysOf(span).map((day) => {
    const account = accountOf(world, site, day, readers);
    const { values } = account;
    return {
      name: fileName(values.date, site, readers),
      properties: {
        date: values.date,
        place: placeName(site),
        season: world.calendar.seasonName(day, site.latitudeDeg),
        sky: account.sky,
        [keyFor('high', temperature)]: temperature.value(values.highC),
        [keyFor('low', temperature)]: temperature.value(values.lowC),
        precipitation: values.precipitation,
        [keyFor('precipitation', rain)]: rain.value(values.precipitationMm),
        [keyFor('wind', wind)]: wind.value(values.windKmh),
        windFrom: compassPoint(values.windFromDeg),
        beaufort: values.beaufort,
        effects: [...new Set(values.effects.map(({ name }) => name))],
        outlook: !account.truth,
      },
      body: dayText(account, '#'),
    };
  });
}

/** Every month that the days touch, whole. */
export function monthNotes(world: World, site: Site, span: Days, readers: Readers = {}): Note[] {
  const { calendar } = world;
  const { temperature, rain } = measuresIn(readers.units ?? 'metric');
  return monthsOver(calendar, span).map((month) => {
    const accounts = daysOf(month).map((day) => accountOf(world, site, day, readers));
    const days = accounts.map(({ values }) => values);
    const numeric = calendar.numeric(month.firstDay).replace(/-\d+$/, '');
    const title = `# ${markdownText(`${monthTitle(calendar, month)} at ${placeName(site)}`)}`;
    return {
      name: fileName(numeric, site, readers),
      properties: {
        month: month.name,
        year: month.year,
        place: placeName(site),
        [keyFor('high', temperature)]: temperature.value(Math.max(...days.map(({ highC }) => highC))),
        [keyFor('low', temperature)]: temperature.value(Math.min(...days.map(({ lowC }) => lowC))),
        [keyFor('precipitation', rain)]: rain.value(round1(sum(days.map((day) => day.precipitationMm)))),
        outlook: accounts.some(({ truth }) => !truth),
      },
      body: [title, ...accounts.map((account) => dayText(account, '##'))].join('\n\n'),
    };
  });
}
