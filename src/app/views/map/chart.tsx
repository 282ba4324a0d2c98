/** The map on the screen. The worker draws it; meanwhile the last drawing slides and stretches under the hand. */
import type { ComponentChildren, TargetedKeyboardEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../core/plane.ts';
import type { HexGrid } from '../../../map/grid.ts';
import { GLYPH_DEFS, PATTERNS } from '../../../report/map/glyphs.ts';
import { INK } from '../../../report/map/palette.ts';
import { Problem } from '../../ui/problem.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { fitted, keptOn, panned, projectionOf, showing, transformBetween, zoomed } from './camera.ts';
import type { Bounds, Camera, Size } from './camera.ts';
import type { Scene } from './frame.ts';
import { useGestures, type Drag } from './gestures.ts';
import { useFrame, type Drawn } from './use-frame.ts';
import './chart.css';

interface Props {
  readonly label: string;
  readonly map: HexGrid;
  readonly scene: Scene;
  /** What is in sight until the GM moves it. The whole map, by default. */
  readonly bounds?: Bounds;
  /** Brought into sight whenever it changes. */
  readonly follow?: Point;
  readonly drag?: Drag;
  readonly onTap?: (point: Point) => void;
  /** An arrow key, as columns east and rows south. With none, or with Shift, arrows pan. */
  readonly onArrow?: (east: number, south: number) => void;
  readonly onEnter?: () => void;
  readonly onDrawn?: (frame: Drawn) => void;
  /** Between the ground and the weather. */
  readonly under?: (camera: Camera) => ComponentChildren;
  /** SVG, over the weather. */
  readonly over?: (camera: Camera) => ComponentChildren;
}

const ZOOM_STEP = 1.5;
/** On a phone the names would hide the weather of a whole map, so it opens closer in. */
const PHONE = { widthPx: 480, zoom: 1.9 };
const PAN_STEP_PX = 80;
const ARROWS: Partial<Record<string, readonly [east: number, south: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function Bitmap({ image }: { image: ImageBitmap | undefined }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (image) canvas.current?.getContext('bitmaprenderer')?.transferFromImageBitmap(image);
  }, [image]);
  return <canvas ref={canvas} />;
}

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width > 0 && height > 0) setSize({ width: Math.round(width), height: Math.round(height) });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}

export function Chart({ label, map, scene, bounds = map, follow, drag, under, over, ...on }: Props) {
  const [element, size] = useSize();
  const [moved, setMoved] = useState<Camera>();
  const cameraFrom = (last: Camera | undefined) =>
    size && keptOn(map, last ? { ...last, ...size } : fitted(bounds, size));
  const camera = cameraFrom(moved);
  const steer = (change: (camera: Camera) => Camera) =>
    setMoved((last) => {
      const from = cameraFrom(last);
      const to = from && change(from);
      return to === from ? last : to;
    });
  const zoom = (factor: number) => () => steer((now) => zoomed(map, now, factor));
  const fit = () => setMoved(undefined);
  const gestures = useGestures({ map, camera, steer, drag, onTap: on.onTap });
  const { value: frame, error } = useFrame(scene, camera);
  useLayoutEffect(() => frame && on.onDrawn?.(frame), [frame]);
  useEffect(() => follow && steer((now) => showing(now, follow)), [follow?.xKm, follow?.yKm]);
  useLayoutEffect(() => {
    if (!follow || !camera || camera.width >= PHONE.widthPx) return;
    const page = projectionOf(camera);
    setMoved(zoomed(map, camera, PHONE.zoom, page.x(follow.xKm), page.y(follow.yKm)));
  }, [size !== undefined]);

  function press(event: TargetedKeyboardEvent<Element>): void {
    const [east, south] = ARROWS[event.key] ?? [];
    const keys: Partial<Record<string, () => void>> = {
      '+': zoom(ZOOM_STEP),
      '=': zoom(ZOOM_STEP),
      '-': zoom(1 / ZOOM_STEP),
      '0': fit,
      Enter: on.onEnter,
    };
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (east === undefined || south === undefined) {
      if (!keys[event.key]) return;
      keys[event.key]?.();
    } else if (on.onArrow && !event.shiftKey) on.onArrow(east, south);
    else steer((now) => panned(now, -east * PAN_STEP_PX, -south * PAN_STEP_PX));
    event.preventDefault();
  }

  return (
    <div class="map-chart">
      <div
        ref={element}
        class={drag ? 'map-glass in-hand' : 'map-glass'}
        role="application"
        aria-label={label}
        aria-busy={!frame}
        tabIndex={0}
        onKeyDown={press}
        {...gestures}
      >
        {frame && camera && (
          <div
            class="map-sheet"
            style={{
              width: `${frame.camera.width}px`,
              height: `${frame.camera.height}px`,
              transform: transformBetween(frame.camera, camera),
            }}
          >
            <Bitmap image={frame.ground} />
            {under?.(frame.camera)}
            <Bitmap image={frame.sky} />
            <svg class="map-ink" fill={INK.line}>
              <defs dangerouslySetInnerHTML={{ __html: GLYPH_DEFS + PATTERNS }} />
              {over?.(frame.camera)}
              <g dangerouslySetInnerHTML={{ __html: frame.lettering.ways }} />
              <g dangerouslySetInnerHTML={{ __html: frame.lettering.names }} />
            </svg>
          </div>
        )}
        {!frame && (error ? <Problem text={error} /> : <p class="faint">Drawing the map…</p>)}
      </div>
      <div class="map-zoom">
        <IconButton name="add" label="Zoom in" onClick={zoom(ZOOM_STEP)} />
        <IconButton name="minus" label="Zoom out" onClick={zoom(1 / ZOOM_STEP)} />
        <IconButton name="map" label="Show it all" onClick={fit} />
      </div>
    </div>
  );
}
