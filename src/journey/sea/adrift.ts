/** What moves her besides her own sails and oars. */
import { opposite } from '../../core/compass.ts';
import { cosWhole, sinWhole } from '../../core/whole-degrees.ts';
import { hullPush, leewayKmh, rollAnchor } from '../../ship/drift.ts';
import { OFF_MAP } from '../../map/grid.ts';
import { TICK_HOURS } from '../clock.ts';
import { write } from '../logbook.ts';
import { pointAt, pointOn } from '../point.ts';
import { strike } from './harm.ts';
import { moveTo } from './helm.ts';
import type { Watch } from './state.ts';

/** In less wind than this, boats and poles keep her off a lee shore. */
const LEE_SHORE_FORCE = 6;

/** An hour's set of the current and tide, of which her hull takes a share. */
export function setByCurrent(watch: Watch, headingDeg: number): void {
  const { state, passage, world, site, time } = watch;
  const { eastKmh, northKmh } = world.seas.currentAt(site, time);
  const { abeamPct, foreAndAftPct } = hullPush(passage.ship);
  const east = sinWhole(headingDeg);
  const north = cosWhole(headingDeg);
  const aheadKm = ((eastKmh * east + northKmh * north) * foreAndAftPct) / 100;
  const abeamKm = ((eastKmh * north - northKmh * east) * abeamPct) / 100;
  moveTo(
    watch,
    pointAt(state.xKm + aheadKm * east + abeamKm * north, state.yKm + aheadKm * north - abeamKm * east),
  );
}

/** Half an hour with sails furled, to an anchor if she has one out. True if it keeps her head to the sea. */
export function lieTo(watch: Watch, anchored: boolean): boolean {
  const { state, world, sky, force, dice } = watch;
  const holding = anchored && state.anchors > 0 ? rollAnchor(dice, force) : undefined;
  if (holding === 'parts') {
    state.anchors--;
    write(
      watch,
      'damage',
      `The cable parts. ${state.anchors > 0 ? 'They let go another anchor.' : 'That was the last anchor.'}`,
    );
  }
  const held = holding === 'holds';
  const to = pointOn(state, opposite(sky.windFromDeg), leewayKmh(sky.windKmh, held) * TICK_HOURS);
  const ashore = !moveTo(watch, to) && world.geography.map?.hexAt(to.xKm, to.yKm) !== OFF_MAP;
  if (ashore && !held && force >= LEE_SHORE_FORCE) strike(watch, 'She is driven ashore.', force);
  return held;
}
