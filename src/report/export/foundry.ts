/** Documents as Foundry VTT's "Import Data" takes them, for its versions 12 and 13. */
import { seasonOf } from '../../calendar/calendar.ts';
import {
  daysOf,
  lastDayOf,
  middleOf,
  monthsOver,
  monthTitle,
  type Days,
  type Period,
} from '../../calendar/period.ts';
import { round, sum } from '../../core/maths.ts';
import type { Units } from '../../core/units.ts';
import { effectTitle } from '../../effects/effect.ts';
import type { Site } from '../../map/site.ts';
import type { World } from '../../world/world.ts';
import { accountOf, headingOf, type Account, type Readers } from '../account.ts';
import { CLOSED_WINTER, diceTableOf } from '../dice-table.ts';
import { markupLine, plainText } from '../escape.ts';
import { placeName, temperaturePhrase } from '../forecast/phrases.ts';
import { measuresIn } from '../../core/measures.ts';

const HTML_FORMAT = 1;
/** Foundry leaves this much room between documents in its sort order. */
const SORT_STEP = 100_000;
/** A table's shares are kept to a tenth of a per cent, so one die of this size can stand for all its dice. */
const SIDES = 1000;

/** Foundry turns `@UUID[…]`, `[[/roll]]` and addresses into links, even in escaped text. An unseen space stops it. */
const said = (text: string): string =>
  markupLine(text.replace(/[@&]|\[(?=\[)|:(?=\/\/)|www(?=\.)/gi, '$&\u200b'));

function dayHtml(account: Account): string {
  const { values, figures, asides } = account;
  const effects = values.effects.map(
    (effect) => `<li><p><strong>${said(effectTitle(effect))}:</strong> ${said(effect.text)}</p></li>`,
  );
  return [
    `<h2>${said(headingOf(account))}</h2>`,
    `<blockquote><p>${said(values.summary)}</p></blockquote>`,
    `<p>${said([...figures, ...asides].join(' · '))}</p>`,
    effects.length > 0 ? `<ul>${effects.join('')}</ul>` : '',
  ].join('');
}

/** A journal entry with a page a month. */
export function foundryJournal(world: World, site: Site, span: Days, readers: Readers = {}) {
  const { calendar } = world;
  const dates = [...new Set([span.firstDay, lastDayOf(span)])].map((day) => calendar.written(day));
  return {
    name: plainText(
      `Weather at ${placeName(site)}, ${dates.join(' to ')}${readers.players ? ' (players)' : ''}`,
    ),
    pages: monthsOver(calendar, span).map((month, index) => {
      const firstDay = Math.max(month.firstDay, span.firstDay);
      const days = daysOf({ firstDay, days: Math.min(lastDayOf(month), lastDayOf(span)) - firstDay + 1 });
      return {
        name: plainText(monthTitle(calendar, month)),
        type: 'text',
        title: { show: true, level: 1 },
        text: {
          format: HTML_FORMAT,
          content: days.map((day) => dayHtml(accountOf(world, site, day, readers))).join(''),
        },
        sort: (index + 1) * SORT_STEP,
      };
    }),
  };
}

/** A climate's event table for a month or a season, as one roll a day. */
export function foundryTable({ calendar }: World, site: Site, period: Period, units: Units = 'metric') {
  const seasonPhase = calendar.seasonPhase(middleOf(period), site.latitudeDeg);
  const season = period.kind === 'season' ? seasonOf(seasonPhase) : { name: period.name, seasonPhase };
  const table = diceTableOf(site.climate, season);
  const events = table.rows
    .map(({ event, name, effect, daysPct }) => ({
      // The die has the row's rarity in it already.
      name: name.replace(/, 1 in \d+$/, ''),
      effect,
      weight: event === 'none' ? 0 : round((SIDES * daysPct) / 100),
    }))
    .filter(({ weight }) => weight > 0);
  const fair = { name: 'Fair', effect: 'No event.', weight: SIDES - sum(events.map(({ weight }) => weight)) };
  let rolled = 0;
  const results = [fair, ...events]
    .filter(({ weight }) => weight > 0)
    .map(({ name, effect, weight }) => {
      const text = `<strong>${said(name)}.</strong> ${said(effect)}`;
      // Version 12 reads `text`, and version 13 `description`.
      return {
        type: 'text',
        text,
        description: text,
        weight,
        range: [rolled + 1, (rolled += weight)],
        drawn: false,
      };
    });
  const winter = table.closedWinter ? ` ${CLOSED_WINTER}` : '';
  return {
    name: plainText(`Weather at ${placeName(site)}, ${period.name}`),
    img: 'icons/svg/d20-grey.svg',
    description: `<p>Roll once a day. A fair day’s high and low are about ${temperaturePhrase(table, measuresIn(units))}.${winter}</p>`,
    formula: `1d${SIDES}`,
    replacement: true,
    displayRoll: true,
    results,
  };
}
