/** An event table for any climate and season, to print and roll on at the table. */
import { seasonOf, SEASONS, type Season } from '../calendar/calendar.ts';
import type { Climate, Normals } from '../climate/climate.ts';
import { round1 } from '../core/maths.ts';
import type { Units } from '../core/units.ts';
import { deriveTable, type TableDice } from '../weather/events/derive.ts';
import { isWet, oddsOf, shareOf, totalOdds } from '../weather/events/odds.ts';
import { faceRange } from '../weather/events/rule.ts';
import { resolveTable, type EventTable, type Row } from '../weather/events/tables.ts';
import { hasClosedWinter, twelfthOf, TWELFTHS, wantedAround } from '../weather/events/year.ts';
import { precipitationAt } from '../weather/precipitation.ts';
import { measuresIn } from '../core/measures.ts';
import type { Table } from './table.ts';

export const CLOSED_WINTER = 'Winter bars long journeys, by land and sea.';

export interface DiceTableRow {
  readonly from: number;
  readonly to: number;
  /** An id, or `none`. */
  readonly event: string;
  readonly name: string;
  readonly effect: string;
  /** Of all days, clustering apart. */
  readonly daysPct: number;
}

/** A table as plain data. */
export interface DiceTable {
  readonly climate: string;
  readonly season: string;
  readonly dice: string;
  /** The least face of the weather d6 that brings an event. At 1 there is no weather die. */
  readonly eventFrom: number;
  readonly rows: readonly DiceTableRow[];
  readonly highC: number;
  readonly lowC: number;
  /** The share of wet days that the table gives, and that the climate has. */
  readonly wetPct: number;
  readonly climateWetPct: number;
  readonly closedWinter: boolean;
}

/** One of the four seasons, or a month by its name and the season phase at its middle. */
export type TableSeason = Season | { readonly name: string; readonly seasonPhase: number };

function nameOf(row: Row | undefined, snowy: boolean): string {
  if (!row) return 'No event';
  const name = snowy ? row.event.name.replace(/rain$/, 'snow') : row.event.name;
  return row.rarity ? `${name}, 1 in ${row.rarity.sides}` : name;
}

/** The rows of any event table, with like rolls joined into ranges. In a cold season, rain is called snow. */
export function rowsOf({ dice, eventFrom, rows }: EventTable, usual: Normals): DiceTableRow[] {
  const snowy = precipitationAt('rain', (usual.highC + usual.lowC) / 2) === 'snow';
  const joined: { from: number; to: number; row: Row | undefined; share: number }[] = [];
  totalOdds(dice).forEach((chance, index) => {
    const row = rows[index];
    const share = (chance * (7 - eventFrom)) / 6 / (row?.rarity?.sides ?? 1);
    const total = dice.count + index;
    const last = joined.at(-1);
    if (last && nameOf(last.row, snowy) === nameOf(row, snowy)) {
      last.to = total;
      last.share += share;
    } else joined.push({ from: total, to: total, row, share });
  });
  return joined.map(({ from, to, row, share }) => ({
    from,
    to,
    event: row?.event.id ?? 'none',
    name: nameOf(row, snowy),
    effect: row?.event.rule ?? '',
    daysPct: round1(100 * share),
  }));
}

/** A month's d6 table is the one that the `events` system rolls on. */
export function diceTableOf(climate: Climate, season: TableSeason, dice: TableDice = 'd6'): DiceTable {
  const whole = typeof season === 'string';
  const seasonPhase = whole ? SEASONS.indexOf(season) / SEASONS.length : season.seasonPhase;
  const twelfth = twelfthOf(seasonPhase);
  const wanted = wantedAround(climate, twelfth, whole ? TWELFTHS / SEASONS.length : 1);
  const table = resolveTable(deriveTable(wanted, dice));
  const usual = climate.normalsAt(seasonPhase);
  return {
    climate: climate.name,
    season: whole ? season : season.name,
    dice,
    eventFrom: table.eventFrom,
    rows: rowsOf(table, usual),
    highC: round1(usual.highC),
    lowC: round1(usual.lowC),
    wetPct: round1(100 * shareOf(oddsOf(table), isWet)),
    climateWetPct: round1(100 * wanted.wetShare),
    closedWinter: hasClosedWinter(climate) && seasonOf(seasonPhase) === 'winter',
  };
}

export function diceTableReport(table: DiceTable, units: Units): Table {
  const { temperature } = measuresIn(units);
  const { eventFrom, dice } = table;
  return {
    title: `${table.climate}, ${table.season}: weather events`,
    headings: [dice, 'Weather', 'Effect'],
    rows: table.rows.map(({ from, to, name, effect }) => [faceRange(from, to), name, effect]),
    notes: [
      eventFrom > 1
        ? `Each day roll a d6: on ${faceRange(eventFrom, 6)}, roll ${dice} on this table. Other days are fair.`
        : `Each day roll ${dice} on this table.`,
      `A fair day is about ${temperature.text(table.highC)}, and its night ${temperature.text(table.lowC)}.`,
      `Wet days: ${table.wetPct}% by this table, ${table.climateWetPct}% in the climate.`,
      ...(table.closedWinter ? [CLOSED_WINTER] : []),
    ],
  };
}
