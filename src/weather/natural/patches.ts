/** The grain of a day's rain. Without it, rain that starts on whole hours would lie over a fine map in even stripes. */
import { bell, mix } from '../../core/hash.ts';
import { lerp } from '../../core/maths.ts';
import type { Site } from '../../map/site.ts';

/** About the width of a cluster of showers. */
const PATCH_KM = 75;

/** A bell-shaped draw for each day, which changes smoothly from one patch of ground to the next. */
export function patchAt({ xKm, yKm }: Site, day: number): number {
  // The patches lie aslant, so that they follow neither the rows of a map nor its columns.
  const x = (0.8 * xKm + 0.6 * yKm) / PATCH_KM;
  const y = (0.8 * yKm - 0.6 * xKm) / PATCH_KM;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const west = mix(day, column);
  const east = mix(day, column + 1);
  return lerp(
    lerp(bell(mix(west, row)), bell(mix(east, row)), x - column),
    lerp(bell(mix(west, row + 1)), bell(mix(east, row + 1)), x - column),
    y - row,
  );
}
