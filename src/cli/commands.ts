import type { Command } from 'commander';

interface Entry {
  readonly name: string;
  readonly summary: string;
  /** Only the command that is run gets loaded. `define` gives it its arguments, flags and action. */
  readonly load: () => Promise<{ define: (command: Command) => void }>;
}

const entry = (name: string, summary: string, load: Entry['load']): Entry => ({ name, summary, load });

/** The first is what runs when none is named. */
// prettier-ignore
export const COMMANDS: readonly Entry[] = [
  entry('forecast', 'days of weather, to read aloud',                   () => import('./commands/forecast.ts')),
  entry('init',     'start a campaign file',                            () => import('./commands/init.ts')),
  entry('advance',  'move today on, and log the days played',           () => import('./commands/advance.ts')),
  entry('rewind',   'take today back',                                  () => import('./commands/rewind.ts')),
  entry('pin',      'set the weather of some hours or days',            () => import('./commands/pin.ts')),
  entry('reroll',   'draw a day afresh',                                () => import('./commands/reroll.ts')),
  entry('roll',     'roll one published rule, with our dice or yours',  () => import('./commands/roll.ts')),
  entry('climate',  'list, show or fit climates; print a dice table',   () => import('./commands/climate.ts')),
  entry('map',      'the weather on the map at one moment',             () => import('./commands/map.ts')),
  entry('storm',    'list, track or place great storms',                () => import('./commands/storm.ts')),
  entry('sea',      'swell, landings, tides and currents',              () => import('./commands/sea.ts')),
  entry('cycle',    'a rising and falling series, such as a price',     () => import('./commands/cycle.ts')),
  entry('voyage',   'a passage by sea: its log, or its odds',           () => import('./commands/voyage.ts')),
  entry('travel',   'a journey by land: its log, or its odds',          () => import('./commands/travel.ts')),
  entry('ship',     "list, add or edit the campaign's ships",           () => import('./commands/ship.ts')),
  entry('party',    "list, add or edit the campaign's parties",         () => import('./commands/party.ts')),
  entry('orders',   'tell a ship or party where to go and what to do',  () => import('./commands/orders.ts')),
  entry('import',   'bring in a calendar or a map from another tool',   () => import('./commands/import.ts')),
  entry('almanac',  'a month, season or year to print',                 () => import('./commands/almanac.ts')),
  entry('sheet',    "a referee's sheet for a dice system",              () => import('./commands/sheet.ts')),
  entry('export',   'notes for Obsidian, Discord or Foundry VTT',       () => import('./commands/export.ts')),
  entry('app',      'serve the web app on this computer',               () => import('./commands/app.ts')),
];
