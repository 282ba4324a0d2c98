/** For a campaign that has no map yet. */
import { useState } from 'preact/hooks';
import { TOPS } from '../../../map/spec.ts';
import { useAnswer } from '../../engine/hooks.ts';
import { change } from '../../store/campaigns.ts';
import { campaign } from '../../store/state.ts';
import { Check, Select, TextField, Toggles } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { surveyFrom, SurveyFields, type Values } from './survey-form.tsx';

const KINDS = [
  { id: 'archipelago', name: 'An archipelago' },
  { id: 'earth', name: 'A piece of Earth' },
  { id: 'blank', name: 'A blank map' },
] as const;

const ABOUT = {
  archipelago: 'Islands, reefs and named ports, made from this campaign’s seed. You can paint over them.',
  earth: 'Real coasts, with their ports.',
  blank: 'Paint your own land on it, freehand or over a picture of your map.',
};

const PIECES = [
  { id: 'mediterranean', name: 'The Mediterranean' },
  { id: 'caribbean', name: 'The Caribbean' },
  { id: 'southeast-asia', name: 'Island Southeast Asia' },
  { id: '', name: 'Somewhere else' },
];

const FILLINGS = [
  { id: 'sea', name: 'Sea' },
  { id: 'plains', name: 'Land' },
];

function BlankFields({ latitudeDeg }: { latitudeDeg: number }) {
  const scale = campaign.value.units === 'metric' ? { hexKm: 40 } : { hexMiles: 24 };
  return (
    <div class="columns">
      <TextField label="Columns" name="columns" type="number" value={32} required />
      <TextField label="Rows" name="rows" type="number" value={20} required />
      <Select label="Filled with" name="filling" choices={FILLINGS} />
      <Select label="The tops of the hexes" name="tops" choices={TOPS} />
      <SurveyFields survey={{ ...scale, latitudeDeg }} middleDeg={latitudeDeg} />
    </div>
  );
}

function EarthFields() {
  const [piece, setPiece] = useState('mediterranean');
  return (
    <div class="columns">
      <Select label="Which piece" name="piece" choices={PIECES} value={piece} onChange={setPiece} />
      {piece === '' && <TextField label="South-west corner" name="from" value="49N, 11W" required />}
      {piece === '' && <TextField label="North-east corner" name="to" value="62N, 12E" required />}
    </div>
  );
}

export function Start() {
  const [kind, setKind] = useState<(typeof KINDS)[number]['id']>('archipelago');
  const { value: climate } = useAnswer((engine) => engine.map.homeClimate(), []);
  if (!climate) return null;
  function begin(values: Values) {
    const { columns, rows, filling, tops, from = '', to = '', piece = `${from}:${to}`, keep } = values;
    return change('starting a map', ({ map }) =>
      kind === 'blank'
        ? map.startBlankMap(
            { columns: Number(columns), rows: Number(rows) },
            filling === 'sea' ? 'sea' : 'plains',
            {
              ...surveyFrom(values),
              tops: TOPS.find((each) => each === tops),
            },
          )
        : map.startMadeMap(kind === 'earth' ? piece : kind, keep !== undefined),
    );
  }
  return (
    <div class="stack">
      <h1>Start a map</h1>
      <p>
        With a map, fronts and storms cross your world, every hex has its own weather, and ships have coasts
        to sail by.
      </p>
      <section class="sheet stack">
        <Toggles label="Kind of map" choices={KINDS} value={kind} onChange={setKind} />
        <Form key={kind} submit="Start the map" onSubmit={begin}>
          <p class="faint">{ABOUT[kind]}</p>
          {kind === 'earth' && <EarthFields />}
          {kind === 'blank' ? (
            <BlankFields latitudeDeg={climate.latitudeDeg} />
          ) : (
            <Check
              label={`Keep my climate (${climate.name}) around the middle of the map`}
              name="keep"
              value={climate.ownMaking}
            />
          )}
        </Form>
      </section>
      <p class="faint">Drawn one in another program? Drop its file anywhere on this page.</p>
    </div>
  );
}
