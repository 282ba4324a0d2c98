import { useEffect, useMemo, useState } from 'preact/hooks';
import { centreOf } from '../../../journey/point.ts';
import { HexGrid } from '../../../map/grid.ts';
import { cornersOf, hexPath } from '../../../report/map/draw-land.ts';
import { INK } from '../../../report/map/palette.ts';
import { sharedEngine } from '../../engine/client.ts';
import { useAnswer } from '../../engine/answer.ts';
import { download } from '../../store/files.ts';
import { attempt } from '../../store/notices.ts';
import { campaign, openId } from '../../store/state.ts';
import { Toggles } from '../../ui/fields.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Icon } from '../../ui/icon.tsx';
import { brushOn, ClimateBar, paintHexes, Smear, TerrainBar } from './brush.tsx';
import type { Camera } from './camera.ts';
import { Chart } from './chart.tsx';
import type { Layer } from './frame.ts';
import { Legend } from './legend.tsx';
import {
  Picture,
  PictureBar,
  PictureDials,
  pictureDrag,
  pictureUrl,
  takePicture,
  useSavedPicture,
} from './picture.tsx';
import { ScreenPlate } from './screen-plate.ts';
import { OwnStorms, Spot } from './spot.tsx';
import { ReplaceDialog, Start } from './start.tsx';
import { chooseHex, chosenHex, drawn, layers, moment, type Mapped } from './state.ts';
import { ResizeDialog, SurveyDialog } from './survey-form.tsx';
import { Timeline } from './timeline.tsx';
import './map.css';

const TOOLS = [
  { id: 'weather', name: 'Weather' },
  { id: 'terrain', name: 'Terrain' },
  { id: 'climate', name: 'Climates' },
  { id: 'picture', name: 'Picture' },
] as const;

type Tool = (typeof TOOLS)[number]['id'];

const DIALOGS = { survey: SurveyDialog, resize: ResizeDialog, replace: ReplaceDialog };

const LAYERS: readonly Layer[] = [
  'cloud',
  'rain',
  'wind',
  'temperature',
  'pressure',
  'sea',
  'currents',
  'storms',
];

const PAINTING =
  'Drag to paint, or press Enter to paint the ringed hex. Two fingers, or Shift and a drag, move the map.';

function LayerBar() {
  const on = layers.value;
  const toggle = (layer: Layer) =>
    (layers.value = on.includes(layer) ? on.filter((each) => each !== layer) : [...on, layer]);
  return (
    <div class="map-chips" role="group" aria-label="Layers">
      {LAYERS.map((layer) => (
        <button key={layer} aria-pressed={on.includes(layer)} onClick={() => toggle(layer)}>
          <span>{layer}</span>
        </button>
      ))}
    </div>
  );
}

const LEAST_RING_PX = 14;

function Ring({ map, hex, camera }: { map: HexGrid; hex: number; camera: Camera }) {
  const pxPerKm = Math.max(camera.pxPerKm, LEAST_RING_PX / map.hexKm);
  const corners = cornersOf(new ScreenPlate(map, { ...camera, pxPerKm }));
  const d = `${hexPath(new ScreenPlate(map, camera), hex, corners)}Z`;
  return (
    <g fill="none">
      <path d={d} stroke={INK.paper} stroke-width="5" />
      <path d={d} stroke={INK.track} stroke-width="2.5" />
    </g>
  );
}

function Table({ facts, map, tool }: Mapped & { tool: Tool }) {
  const paint = tool === 'terrain' || tool === 'climate' ? tool : undefined;
  const backing = pictureUrl.value === undefined ? undefined : tool === 'weather' ? 'picture' : 'tracing';
  const hex = chosenHex({ facts, map });
  const choose = (chosen: number) => chooseHex({ facts, map }, chosen);
  const shown = { weather: layers.value, terrain: [], climate: ['climates'], picture: [] } as const;
  const { time } = moment.value;
  return (
    <Chart
      label="The map"
      map={map}
      scene={{ time, layers: shown[tool], backing }}
      follow={hex === undefined ? undefined : centreOf(map, hex)}
      drag={paint ? brushOn(map, paint) : tool === 'picture' && backing ? pictureDrag(map) : undefined}
      onTap={({ xKm, yKm }) => choose(map.hexAt(xKm, yKm))}
      onArrow={(east, south) =>
        choose(map.indexOf(map.columnOf(hex ?? 0) + east, map.rowOf(hex ?? 0) + south))
      }
      onEnter={paint && hex !== undefined ? () => paintHexes(paint, [hex]) : undefined}
      onDrawn={(frame) => (drawn.value = frame)}
      under={(camera) => <Picture map={map} camera={camera} faded={tool === 'terrain'} />}
      over={(camera) => (
        <>
          {paint && <Smear facts={facts} map={map} paint={paint} camera={camera} />}
          {hex !== undefined && <Ring map={map} hex={hex} camera={camera} />}
        </>
      )}
    />
  );
}

const When = () => <p class="faint">{drawn.value?.when ?? campaign.value.date}</p>;

async function saveChart(name: string): Promise<void> {
  const svg = await sharedEngine().engine.map.chart({ time: moment.value.time, layers: layers.value });
  download(`${name} ${drawn.value?.when ?? ''}`, 'svg', svg, 'image/svg+xml');
}

function MapView({ facts }: Pick<Mapped, 'facts'>) {
  const map = useMemo(() => new HexGrid(facts.layout), [facts]);
  const [tool, setTool] = useState<Tool>('weather');
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const Open = dialog && DIALOGS[dialog];
  useSavedPicture();
  useEffect(() => () => (drawn.value = undefined), []);
  const name = facts.survey.name ?? campaign.value.name;
  function takeDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file?.type.startsWith('image/')) return;
    event.preventDefault();
    setTool('picture');
    attempt(takePicture(file));
  }
  return (
    <div class="stack map" onDrop={takeDrop}>
      <header class="view-head map-head">
        <div>
          <h1>{name}</h1>
          <When />
        </div>
        <div class="row">
          <button class="quiet" aria-label="Scale and edges" onClick={() => setDialog('survey')}>
            <Icon name="settings" />
            <span class="wide-only">Scale</span>
          </button>
          <button class="quiet" aria-label="Save the chart as SVG" onClick={() => attempt(saveChart(name))}>
            <Icon name="download" />
            <span class="wide-only">Save</span>
          </button>
        </div>
        <Toggles label="Work on" choices={TOOLS} value={tool} onChange={setTool} />
      </header>
      {tool === 'weather' && <LayerBar />}
      {tool === 'terrain' && <TerrainBar facts={facts} />}
      {tool === 'climate' && <ClimateBar facts={facts} />}
      {tool === 'picture' && <PictureBar />}
      <Table key={JSON.stringify(facts.layout)} facts={facts} map={map} tool={tool} />
      {tool === 'weather' && <Timeline />}
      {tool === 'picture' && <PictureDials map={map} />}
      {(tool === 'terrain' || tool === 'climate') && <p class="faint small">{PAINTING}</p>}
      {tool === 'terrain' && (
        <div class="row">
          <button onClick={() => setDialog('resize')}>Resize the map</button>
          <button onClick={() => setDialog('replace')}>Replace it with another</button>
        </div>
      )}
      <Spot facts={facts} map={map} />
      <OwnStorms storms={facts.storms} />
      <Legend hexWords={facts.hexWords} />
      {Open && <Open facts={facts} onClose={() => setDialog(undefined)} />}
    </div>
  );
}

function Mapping() {
  const { value: facts, error } = useAnswer((engine) => engine.map.facts(), []);
  return facts ? <MapView facts={facts} /> : <Problem text={error} />;
}

export const View = () => (campaign.value.hasMap ? <Mapping key={openId.value} /> : <Start />);
