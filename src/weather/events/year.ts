/** Which table a day is rolled on, and whether it falls in the closed winter. */
import type { Climate } from '../../climate/climate.ts';
import type { EventTableId, EventTableSpec } from '../../climate/dice/events.ts';
import { within } from '../../core/errors.ts';
import { times } from '../../core/lists.ts';
import { mod } from '../../core/maths.ts';
import { bySeason, partsOfYear, type DayTest } from '../seasonal.ts';
import type { SystemContext } from '../system.ts';
import { deriveTable, wantedIn, type Wanted } from './derive.ts';
import { PRINTED, resolveTable, type EventTable } from './tables.ts';

export type TableOn = (day: number, seasonPhase: number) => EventTable;

/** A climate has a table for each twelfth of the year, the first centred on midwinter. */
export const TWELFTHS = 12;

export const twelfthOf = (seasonPhase: number): number => Math.floor(seasonPhase * TWELFTHS + 0.5) % TWELFTHS;

/** What a table should give over some twelfths of the year, centred on one of them. */
export function wantedAround(climate: Climate, twelfth: number, twelfths: number): Wanted {
  const looks = 3 * twelfths;
  const phaseOf = (look: number): number => mod((twelfth + (look - (looks - 1) / 2) / 3) / TWELFTHS, 1);
  return wantedIn(times(looks, (look) => climate.normalsAt(phaseOf(look))));
}

const derivedTable = (climate: Climate, twelfth: number): EventTable =>
  resolveTable(deriveTable(wantedAround(climate, twelfth, 1), 'd6'));

export function createTables({ calendar, region, settings }: SystemContext): TableOn {
  const { climate } = region;
  const derived: (EventTable | undefined)[] = times(TWELFTHS, () => undefined);
  function tableOf(spec: EventTableId | EventTableSpec): (seasonPhase: number) => EventTable {
    if (spec === 'climate') {
      return (phase) => (derived[twelfthOf(phase)] ??= derivedTable(climate, twelfthOf(phase)));
    }
    const table = within(['table'], () => resolveTable(typeof spec === 'string' ? PRINTED[spec] : spec));
    return () => table;
  }
  return within(['events'], () => {
    const allYear = tableOf(settings.events?.table ?? 'climate');
    const seasonal = bySeason(settings.events?.seasons ?? [], calendar, climate.latitudeDeg, ({ table }) =>
      tableOf(table),
    );
    return (day, seasonPhase) => (seasonal(day) ?? allYear)(seasonPhase);
  });
}

/** A midwinter milder than this closes nothing (house rule). Athens and Rome, whose seas did close, are colder. */
const MILD_WINTER_C = 12;

export function hasClosedWinter(climate: Climate): boolean {
  const { highC, lowC } = climate.normalsAt(0);
  return (highC + lowC) / 2 < MILD_WINTER_C;
}

export function createClosedWinter({ calendar, region: { climate }, settings }: SystemContext): DayTest {
  const closes = settings.events?.closedWinter ?? hasClosedWinter(climate);
  return closes ? partsOfYear(calendar, climate.latitudeDeg)('winter') : () => false;
}
