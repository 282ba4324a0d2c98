/** What both readers of maps share. */
import { InputError } from '../../core/errors.ts';
import { fold } from '../../core/names.ts';
import { HexGrid, type Layout } from '../../map/grid.ts';
import { MOST_HEXES } from '../../map/layers.ts';
import type { PlaceSpec } from '../../map/spec.ts';
import type { HexSize, ImportOptions } from '../imported.ts';

/** The generator's maps have under 1,000 towns unless their author asks for more. */
export const MOST_PLACES = 5000;

/** The hex size that the GM asked for, if any. */
export function chosenSize({ hexMiles, hexNmi, hexKm }: ImportOptions): HexSize | undefined {
  const given = Object.entries({ hexMiles, hexNmi, hexKm }).filter(([, size]) => size !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** Flat tops, with the even columns lower. `mend` tells the GM what to do about too many hexes. */
export function gridOf(layout: Omit<Layout, 'tops' | 'shifted'>, mend: string): HexGrid {
  const { columns, rows } = layout;
  if (!(columns * rows <= MOST_HEXES))
    throw new InputError(`that makes ${columns} × ${rows} hexes, and a map can have 1,000,000. ${mend}`);
  return new HexGrid({ ...layout, tops: 'flat', shifted: 'even' });
}

/** Places by name, none of them followed. Of two with the same name, the later gets a number. */
export function placesOf(
  grid: HexGrid,
  sites: readonly { name: string; hex: number; port: boolean }[],
): Record<string, PlaceSpec> {
  // No object can have the key __proto__, so that name counts as taken.
  const taken = new Map([[fold('__proto__'), 1]]);
  const entries = sites.map(({ name, hex, port }): [string, PlaceSpec] => {
    let [own, count] = [name, taken.get(fold(name)) ?? 0];
    while (taken.has(fold(own))) own = `${name} ${++count}`;
    taken.set(fold(own), 1).set(fold(name), Math.max(1, count));
    return [own, { hex: grid.label(hex), ...(port && { port }), follow: false }];
  });
  return Object.fromEntries(entries);
}
