/** A first map, or another in place of the last. */
import { useState } from 'preact/hooks';
import { TOPS } from '../../../map/spec.ts';
import { useAnswer } from '../../engine/answer.ts';
import { freshKey } from '../../store/random.ts';
import { campaign } from '../../store/state.ts';
import { PIECES_OF_EARTH } from '../../ui/choices.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Check, Select, TextField, Toggles } from '../../ui/fields.tsx';
import { Form, type Values } from '../../ui/form.tsx';
import { changeGround } from './state.ts';
import { surveyFrom, SurveyFields } from './survey-form.tsx';

const KINDS = [
  { id: 'archipelago', name: 'An archipelago' },
  { id: 'earth', name: 'A piece of Earth' },
  { id: 'blank', name: 'A blank map' },
] as const;

const ABOUT = {
  archipelago: 'Islands, reefs and named ports. You can paint over them.',
  earth: 'Real coasts, with their ports.',
  blank: 'Paint your own land on it, freehand or over a picture of your map.',
};

const PIECES = [...PIECES_OF_EARTH, { id: '', name: 'Somewhere else' }];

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

function MapForm({ submit, onDone }: { submit: string; onDone?: () => void }) {
  const [kind, setKind] = useState<(typeof KINDS)[number]['id']>('archipelago');
  const { value: climate } = useAnswer((engine) => engine.map.homeClimate(), []);
  if (!climate) return null;
  function begin(values: Values) {
    const { columns, rows, filling, tops, from = '', to = '', piece = `${from}:${to}`, keep } = values;
    return changeGround('the new map', ({ ground }) =>
      kind === 'blank'
        ? ground.startBlankMap(
            { columns: Number(columns), rows: Number(rows) },
            filling === 'sea' ? 'sea' : 'plains',
            {
              ...surveyFrom(values),
              tops: TOPS.find((each) => each === tops),
            },
          )
        : ground.startMadeMap(kind === 'earth' ? piece : kind, freshKey(), keep !== undefined),
    ).then(onDone);
  }
  return (
    <>
      <Toggles label="Kind of map" choices={KINDS} value={kind} onChange={setKind} />
      <Form key={kind} submit={submit} onSubmit={begin}>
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
      <p class="faint">
        Drawn one in another program? Drop its file on this page, or open it under{' '}
        <a href="#/campaigns">Campaigns</a>.
      </p>
    </>
  );
}

export const Start = () => (
  <div class="stack">
    <h1>Start a map</h1>
    <p>
      With a map, fronts and storms cross your world, every hex has its own weather, and ships have coasts to
      sail by.
    </p>
    <section class="sheet stack">
      <MapForm submit="Start the map" />
    </section>
  </div>
);

export const ReplaceDialog = ({ onClose }: { onClose: () => void }) => (
  <Dialog title="Replace the map" onClose={onClose}>
    <p class="problem">
      What you have painted goes. Your places, pins, storms, ships and parties keep their hex numbers, on
      other ground, or move to the nearest that will hold them. Played days stay as they were.
    </p>
    <MapForm submit="Replace the map" onDone={onClose} />
  </Dialog>
);
