/** Turns a mouse, a pen or fingers on the chart into taps, drags, pans and zooms. */
import type { TargetedPointerEvent, TargetedWheelEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { mean } from '../../../core/maths.ts';
import type { Point } from '../../../core/plane.ts';
import type { HexGrid } from '../../../map/grid.ts';
import { panned, pointAt, zoomed, type Camera } from './camera.ts';

/** What one finger or the main button does in place of panning. */
export interface Drag {
  readonly move: (from: Point, to: Point) => void;
  readonly end: () => void;
  /** A second finger came down, so it was the start of a pinch. */
  readonly cancel: () => void;
}

interface Hands {
  readonly map: HexGrid;
  readonly camera: Camera | undefined;
  readonly steer: (change: (camera: Camera) => Camera) => void;
  readonly drag?: Drag;
  readonly onTap?: (point: Point) => void;
}

type Spot = readonly [x: number, y: number];

/** A finger that strays less than this has tapped. */
const SLOP_PX = 6;
const WHEEL_PX_TO_DOUBLE = 300;

function spotOf(event: TargetedPointerEvent<Element> | TargetedWheelEvent<Element>): Spot {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

const apart = ([x, y]: Spot, [toX, toY]: Spot) => Math.hypot(toX - x, toY - y);

function gripOf(pointers: ReadonlyMap<number, Spot>) {
  const spots = [...pointers.values()];
  const [x, y] = [mean(spots.map((spot) => spot[0])), mean(spots.map((spot) => spot[1]))];
  return { x, y, span: spots.length > 1 ? Math.max(1, apart(at(spots, 0), at(spots, 1))) : 1 };
}

export function useGestures({ map, camera, steer, drag, onTap }: Hands) {
  const { current: pointers } = useRef(new Map<number, Spot>());
  const doing = useRef<'tap' | 'drag' | 'pan'>('pan');

  function lift(event: TargetedPointerEvent<Element>, finished: boolean): void {
    if (!pointers.delete(event.pointerId)) return;
    if (doing.current === 'drag') drag?.[finished ? 'end' : 'cancel']();
    if (doing.current === 'tap' && finished && camera) onTap?.(pointAt(camera, ...spotOf(event)));
  }

  return {
    onPointerDown(event: TargetedPointerEvent<Element>) {
      if (!camera) return;
      const spot = spotOf(event);
      event.currentTarget.setPointerCapture(event.pointerId);
      if (pointers.size > 0 && doing.current === 'drag') drag?.cancel();
      const alone = pointers.size === 0 && event.button === 0 && !event.shiftKey;
      doing.current = alone ? (drag ? 'drag' : 'tap') : 'pan';
      pointers.set(event.pointerId, spot);
      if (doing.current === 'drag') drag?.move(pointAt(camera, ...spot), pointAt(camera, ...spot));
    },
    onPointerMove(event: TargetedPointerEvent<Element>) {
      const [last, spot] = [pointers.get(event.pointerId), spotOf(event)];
      if (!last || !camera || (doing.current === 'tap' && apart(last, spot) < SLOP_PX)) return;
      const before = gripOf(pointers);
      const { x, y, span } = gripOf(pointers.set(event.pointerId, spot));
      if (doing.current === 'drag') return drag?.move(pointAt(camera, ...last), pointAt(camera, ...spot));
      doing.current = 'pan';
      steer((now) => zoomed(map, panned(now, x - before.x, y - before.y), span / before.span, x, y));
    },
    onPointerUp: (event: TargetedPointerEvent<Element>) => lift(event, true),
    onPointerCancel: (event: TargetedPointerEvent<Element>) => lift(event, false),
    onWheel(event: TargetedWheelEvent<Element>) {
      event.preventDefault();
      // A pinch on a trackpad comes as small turns of the wheel with Ctrl held.
      const px = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 4 : 1);
      const spot = spotOf(event);
      steer((now) => zoomed(map, now, 2 ** (-px / WHEEL_PX_TO_DOUBLE), ...spot));
    },
  };
}
