/** Painting terrain and climates. A stroke shows at once as a smear, and becomes one change when the hand lifts. */
import { effect, signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { times } from '../../../core/lists.ts';
import { kmBetween } from '../../../core/plane.ts';
import { centreOf, pointToward } from '../../../journey/point.ts';
import { OFF_MAP, type HexGrid } from '../../../map/grid.ts';
import { use } from '../../../report/map/glyphs.ts';
import { linePath } from '../../../report/map/outlines.ts';
import { INK, TERRAIN_INK } from '../../../report/map/palette.ts';
import { path } from '../../../report/map/svg.ts';
import type { Opened } from '../../engine/client.ts';
import { useAnswer } from '../../engine/answer.ts';
import { change } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { campaign } from '../../store/state.ts';
import { Select, TextField } from '../../ui/fields.tsx';
import { projectionOf, type Camera } from './camera.ts';
import type { Facts } from './engine.ts';
import type { Drag } from './gestures.ts';
import { Swatch } from './legend.tsx';
import { changeGround, drawn, type Mapped } from './state.ts';

export type Paint = 'terrain' | 'climate';

const SIZES = [0, 1, 2, 4, 8].map((rings) => ({
  id: String(rings),
  name: rings === 0 ? 'One hex' : `${2 * rings + 1} across`,
}));

const rings = signal(0);
const symbol = signal('.');
/** Empty to rub out. */
const climate = signal('desert');
const stroke = signal<readonly number[]>([]);
/** The last stroke, and the campaign that it was made on, until the map is drawn with it. */
const drying = signal<{ hexes: readonly number[]; on: Opened }>();

effect(() => {
  if (drawn.value?.of !== drying.peek()?.on) drying.value = undefined;
});

export function paintHexes(paint: Paint, hexes: readonly number[]): void {
  const made = { hexes, rings: rings.value };
  const [terrain, name, on] = [symbol.value, climate.value.trim() || undefined, campaign.value];
  drying.value = { hexes, on };
  const painted =
    paint === 'terrain'
      ? changeGround('painting terrain', ({ ground }) => ground.paintTerrain(made, terrain))
      : change('painting a climate', ({ map }) => map.paintClimate(made, name));
  attempt(painted.finally(() => campaign.value === on && (drying.value = undefined)));
}

export const brushOn = (map: HexGrid, paint: Paint): Drag => ({
  move(from, to) {
    // However fast the hand goes, no hex on its way is missed.
    const steps = 1 + Math.ceil((3 * kmBetween(from, to)) / map.hexKm);
    const hexes = times(steps + 1, (step) => pointToward(from, to, step / steps))
      .map(({ xKm, yKm }) => map.hexAt(xKm, yKm))
      .filter((hex, step, all) => hex !== OFF_MAP && hex !== (all[step - 1] ?? stroke.value.at(-1)));
    if (hexes.length > 0) stroke.value = [...stroke.value, ...hexes];
  },
  end() {
    if (stroke.value.length > 0) paintHexes(paint, stroke.value);
    stroke.value = [];
  },
  cancel: () => (stroke.value = []),
});

export function Smear({ facts, map, paint, camera }: Mapped & { paint: Paint; camera: Camera }) {
  const kind = facts.terrains.find((terrain) => terrain.symbol === symbol.value)?.kind;
  // The first point is given twice, since a line of one point has no ends to round.
  const lines = [drying.value?.hexes ?? [], stroke.value].map((hexes) =>
    linePath(
      [...hexes.slice(0, 1), ...hexes].map((hex) => centreOf(map, hex)),
      projectionOf(camera),
    ),
  );
  return (
    <path
      d={lines.join('')}
      fill="none"
      stroke={paint === 'terrain' && kind ? TERRAIN_INK[kind] : INK.track}
      stroke-opacity={paint === 'terrain' ? 0.9 : 0.4}
      stroke-width={(2 * rings.value + 1) * map.hexKm * camera.pxPerKm}
    />
  );
}

const BrushSize = () => (
  <Select
    label="Brush"
    choices={SIZES}
    value={String(rings.value)}
    onChange={(id) => (rings.value = Number(id))}
  />
);

const patch = (fill: string) => path('M-19-11h38v22h-38Z', { fill });

export function TerrainBar({ facts }: { facts: Facts }) {
  const chips = useRef<HTMLDivElement>(null);
  // On a phone they scroll sideways, and the GM must see which is on the brush.
  useEffect(
    () =>
      chips.current
        ?.querySelector('[aria-pressed=true]')
        ?.scrollIntoView({ block: 'nearest', inline: 'center' }),
    [],
  );
  return (
    <div class="map-bar">
      <BrushSize />
      <div ref={chips} class="map-chips" role="group" aria-label="Terrain to paint">
        {facts.terrains.map(({ name, kind, symbol: own }) => (
          <button key={own} aria-pressed={own === symbol.value} onClick={() => (symbol.value = own)}>
            <Swatch drawing={patch(TERRAIN_INK[kind]) + use(kind, 'scale(.75)')} />
            <span>{name}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

export function ClimateBar({ facts }: { facts: Facts }) {
  const { value: ids } = useAnswer((engine) => engine.map.climateIds(), []);
  const [typed, choose] = [climate.value, (name: string) => (climate.value = name)];
  return (
    <div class="map-bar">
      <BrushSize />
      <TextField label="Climate to paint" value={typed} suggestions={ids} onChange={choose} />
      <div class="map-chips" role="group" aria-label="Climates on the map">
        {facts.regions.map(({ letter, name, ink }) => (
          <button key={letter} aria-pressed={name === typed} onClick={() => choose(name)}>
            <Swatch drawing={patch(ink)} />
            <span>{name}</span>
          </button>
        ))}
        <button aria-pressed={typed === ''} onClick={() => choose('')}>
          Rub out
        </button>
      </div>
    </div>
  );
}
