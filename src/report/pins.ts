import { describePin } from '../world/pins.ts';
import type { PinSpec } from '../world/spec.ts';
import type { Table } from './table.ts';

export function pinsTable(pins: readonly PinSpec[]): Table {
  const rows = pins.map(({ date, to, hours, at, radius, draw, ...values }) => [
    to === undefined ? date : `${date} to ${to}`,
    hours ?? 'all day',
    at === undefined ? 'everywhere' : radius ? `within ${radius} of ${at}` : at,
    describePin({ draw, values }),
  ]);
  return {
    headings: ['Days', 'Hours', 'Where', 'Weather'],
    rows,
    notes: rows.length > 0 ? [] : ['There are no pins.'],
  };
}
