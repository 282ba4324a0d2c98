import { strToU8, zipSync } from 'fflate';
import { daysOf, periodOf, refuseTooLong, type Period } from '../../../calendar/period.ts';
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { unitsOf, type Units } from '../../../core/units.ts';
import type { Site } from '../../../map/site.ts';
import { almanacHtml } from '../../../report/almanac/almanac.ts';
import { csvRows } from '../../../report/csv.ts';
import { foundryJournal, foundryTable } from '../../../report/export/foundry.ts';
import { noteText, type Note } from '../../../report/export/note.ts';
import { dayNotes, monthNotes } from '../../../report/export/obsidian.ts';
import { cellsOf, dayFigures, headingsOf } from '../../../report/forecast/columns.ts';
import { entryOf } from '../../../report/forecast/entry.ts';
import { placeName } from '../../../report/forecast/phrases.ts';
import { measuresIn } from '../../../core/measures.ts';
import { sheetHtml } from '../../../report/sheet/sheet.ts';
import type { World } from '../../../world/world.ts';

interface Setting {
  readonly world: World;
  readonly site: Site;
  readonly day: number;
  readonly span: Period;
  readonly units: Units;
  readonly players: boolean;
}

const json = (document: object) => JSON.stringify(document, undefined, 2);

const zipped = (notes: readonly Note[]) =>
  new Uint8Array(zipSync(Object.fromEntries(notes.map((note) => [note.name, strToU8(noteText(note))]))));

function csv({ world, site, span, units, players }: Setting): string {
  const columns = dayFigures(measuresIn(units, site.atSea), false);
  const options = { playersToday: players ? world.today : undefined };
  const rows = daysOf(span).map((day) => cellsOf(columns, entryOf(world, site, day, options)));
  // The mark tells a spreadsheet that this is UTF-8.
  return `\ufeff${csvRows([headingsOf(columns), ...rows])}`;
}

const WRITERS = {
  almanac: ['html', ({ world, span, ...options }) => almanacHtml(world, { ...options, period: span.kind })],
  sheet: ['html', ({ world, ...options }) => sheetHtml(world, options)],
  'day-notes': ['zip', ({ world, site, span, ...readers }) => zipped(dayNotes(world, site, span, readers))],
  'month-notes': [
    'zip',
    ({ world, site, span, ...readers }) => zipped(monthNotes(world, site, span, readers)),
  ],
  journal: ['json', ({ world, site, span, ...readers }) => json(foundryJournal(world, site, span, readers))],
  'roll-table': ['json', ({ world, site, span, units }) => json(foundryTable(world, site, span, units))],
  days: ['csv', csv],
} satisfies Record<string, [extension: string, write: (setting: Setting) => BlobPart]>;

/** Something to print or save. */
export interface Paper {
  readonly kind: keyof typeof WRITERS;
  readonly place: string | undefined;
  /** A day in the period. */
  readonly day: number;
  readonly period: Period['kind'];
  readonly players: boolean;
}

export function write({ campaign, world }: OpenCampaign, { kind, place, day, period, players }: Paper) {
  const site = world.site(place);
  const span = periodOf(world.calendar, site.latitudeDeg, day, period);
  refuseTooLong(span, 'Choose a shorter stretch.');
  const [extension, writer] = WRITERS[kind];
  return {
    name: `${placeName(site)} ${span.title} ${kind}${players ? ' for players' : ''}`,
    extension,
    content: writer({ world, site, day, span, players, units: unitsOf(campaign) }),
  };
}
