import type { Point } from '../../../core/plane.ts';
import { HexGrid } from '../../../map/grid.ts';
import type { Track } from '../../../report/map/picture.ts';
import { useAnswer } from '../../engine/answer.ts';
import { campaign } from '../../store/state.ts';
import type { Bounds } from './camera.ts';
import { Chart } from './chart.tsx';

interface Props {
  readonly label: string;
  readonly tracks?: readonly Track[];
  /** The way still to go, drawn dashed. */
  readonly route?: readonly Point[];
  /** Adds the rain, wind and storms of that moment. */
  readonly time?: number;
}

const HEXES_AROUND = 3;

function boundsAround(points: readonly Point[], spareKm: number): Bounds {
  const furthest = (km: (point: Point) => number) =>
    points.reduce((most, point) => Math.max(most, km(point)), -Infinity) + spareKm;
  return {
    westKm: -furthest(({ xKm }) => -xKm),
    eastKm: furthest(({ xKm }) => xKm),
    southKm: -furthest(({ yKm }) => -yKm),
    northKm: furthest(({ yKm }) => yKm),
  };
}

/** A journey on the map, to look at but not to change. With no map, it shows nothing. */
export function RouteMap({ label, tracks = [], route = [], time }: Props) {
  const { value: facts } = useAnswer((engine) => engine.map.facts(), []);
  if (!facts) return null;
  const map = new HexGrid(facts.layout);
  const points = [...route, ...tracks.flatMap((track) => track.points)];
  const layers = time === undefined ? [] : (['rain', 'wind', 'storms'] as const);
  return (
    <div class="map-route">
      <Chart
        label={label}
        map={map}
        bounds={points.length > 0 ? boundsAround(points, HEXES_AROUND * map.hexKm) : map}
        scene={{ time: time ?? campaign.value.today, layers, tracks, route }}
      />
    </div>
  );
}
