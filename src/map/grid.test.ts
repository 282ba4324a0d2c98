import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { turnBetween } from '../core/compass.ts';
import { bearingOf } from '../core/portable.ts';
import { times } from '../core/lists.ts';
import { HexGrid, OFF_MAP, parseHex } from './grid.ts';

const grids = fc
  .record({
    columns: fc.integer({ min: 1, max: 9 }),
    rows: fc.integer({ min: 1, max: 9 }),
    hexKm: fc.constantFrom(1.6, 9.7, 111.12, 1931),
    tops: fc.constantFrom('flat', 'pointy'),
    shifted: fc.constantFrom('even', 'odd'),
    firstColumn: fc.integer({ min: -120, max: 120 }),
    firstRow: fc.integer({ min: -120, max: 120 }),
  })
  .map((layout) => new HexGrid(layout));
const share = fc.double({ min: 0, max: 1, noNaN: true });
const hexesOf = (grid) => times(grid.count, (hex) => hex);

describe('a hex grid', () => {
  it('puts a point in the hex with the nearest centre', () => {
    fc.assert(
      fc.property(grids, share, share, (grid, across, up) => {
        const x = grid.westKm + across * (grid.eastKm - grid.westKm);
        const y = grid.southKm + up * (grid.northKm - grid.southKm);
        const km = (hex) => Math.hypot(grid.xKmOf(hex) - x, grid.yKmOf(hex) - y);
        const least = Math.min(...hexesOf(grid).map(km));
        const found = grid.hexAt(x, y);
        if (found === OFF_MAP) expect(least).toBeGreaterThan(grid.hexKm * 0.499);
        else expect(km(found)).toBeCloseTo(least, 5);
      }),
    );
  });

  it('has each neighbour one hex away on the bearing of its side, and one step away', () => {
    fc.assert(
      fc.property(grids, fc.nat(), fc.nat(5), (grid, pick, side) => {
        const hex = pick % grid.count;
        const next = grid.neighbour(hex, side);
        fc.pre(next !== OFF_MAP);
        const bearing = bearingOf(grid.xKmOf(next) - grid.xKmOf(hex), grid.yKmOf(next) - grid.yKmOf(hex));
        expect(turnBetween(bearing, grid.sideDeg(side))).toBeCloseTo(0, 5);
        expect(grid.distanceKm(hex, next)).toBeCloseTo(grid.hexKm, 5);
        expect(grid.neighbour(next, (side + 3) % 6)).toBe(hex);
        expect(grid.stepsBetween(hex, next)).toBe(1);
      }),
    );
  });

  it('reads back every label that it writes', () => {
    fc.assert(
      fc.property(grids, fc.nat(), (grid, pick) => {
        expect(grid.indexOf(...parseHex(grid.label(pick % grid.count)))).toBe(pick % grid.count);
      }),
    );
  });

  it.each(['flat', 'pointy'])('has 37 hexes within three steps, with %s tops', (tops) => {
    const grid = new HexGrid({
      columns: 11,
      rows: 11,
      hexKm: 10,
      tops,
      shifted: 'odd',
      firstColumn: 1,
      firstRow: 1,
    });
    expect(hexesOf(grid).filter((hex) => grid.stepsBetween(grid.indexOf(6, 6), hex) <= 3)).toHaveLength(37);
  });

  it('lowers even columns when they are the shifted ones', () => {
    const grid = new HexGrid({
      columns: 2,
      rows: 1,
      hexKm: 10,
      tops: 'flat',
      shifted: 'even',
      firstColumn: 1,
      firstRow: 1,
    });
    expect(grid.yKmOf(1) - grid.yKmOf(0)).toBe(-5);
  });

  it('reads a hex as GMs write it', () => {
    expect(['0304', '3.4', '03.04', '3,4', '003004'].map(parseHex)).toEqual(times(5, () => [3, 4]));
    expect(['3.10', '-2.−5', '304'].map(parseHex)).toEqual([[3, 10], [-2, -5], undefined]);
  });
});
