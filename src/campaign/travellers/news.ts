/** What the GM is told of the ships and parties as play moves on. */
import type { Calendar } from '../../calendar/calendar.ts';
import { quote } from '../../core/errors.ts';
import { round } from '../../core/maths.ts';
import { clock } from '../../core/text.ts';
import { KM_PER_MILE, KM_PER_NMI, type Units } from '../../core/units.ts';
import { momentOf } from '../../journey/clock.ts';
import type { Entry, EntryKind } from '../../journey/logbook.ts';

/** Something in one traveller's log. */
export interface News extends Entry {
  readonly name: string;
  readonly atSea: boolean;
}

/** The orders that a GM is likeliest to want at each kind of stop. */
const SUGGESTED: Partial<Record<EntryKind, { readonly ship: string; readonly party?: string }>> = {
  storm: { ship: 'shelter, anchor or press-on', party: 'halt' },
  damage: { ship: 'repair, shelter or cut-masts', party: 'halt' },
  landfall: { ship: 'sail, anchor or --to PLACE' },
  stores: { ship: 'shelter or --to PLACE' },
};

function runWords({ runKm, atSea }: News, units: Units | undefined): string {
  if (!runKm) return '';
  const [km, unit] = atSea ? [KM_PER_NMI, 'nmi'] : units === 'imperial' ? [KM_PER_MILE, 'mi'] : [1, 'km'];
  return `, ${round(runKm / km)} ${unit}`;
}

/** `4 May 1492 12:00, Sea Wolf (0809, 112 nmi): …` */
export function newsLine(news: News, calendar: Calendar, units: Units | undefined): string {
  const { day, hour } = momentOf(calendar, news.tick);
  return `${calendar.written(day)} ${clock(hour)}, ${news.name} (${news.where}${runWords(news, units)}): ${news.text}`;
}

export const stopLine = ({ name, text }: News): string =>
  `Stopped for ${name.replace(/^The /, 'the ')}. ${text}`;

/** For the command line: how to answer a stop. */
export function hintLine({ name, kind, atSea }: News): string {
  if (kind === 'stores' && !atSea)
    return `Advance again, or first restock: weatherglass party set ${quote(name)} --food DAYS --water DAYS`;
  const orders = SUGGESTED[kind]?.[atSea ? 'ship' : 'party'] ?? '--to PLACE';
  return `Advance again, or first: weatherglass orders ${quote(name)} ${orders}`;
}

/** The command shows the day at home, which may be far from where play has stopped. */
export const weatherHint = ({ name }: News): string =>
  `For the weather there: weatherglass forecast --days 1 --at ${quote(name)}`;
