/** The fields that say how large a map's hexes are, where it lies, and what is beyond it. */
import { useState } from 'preact/hooks';
import type { Survey } from '../../../campaign/map-survey.ts';
import { SIDES, type EdgeSpec, type Side } from '../../../map/spec.ts';
import { HEX_UNITS } from '../../ui/choices.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Check, Select, TextField } from '../../ui/fields.tsx';
import { Form, type Values } from '../../ui/form.tsx';
import type { Facts } from './engine.ts';
import { changeGround } from './state.ts';

const EDGES = [
  { id: '', name: 'More of the same' },
  { id: 'sea', name: 'Open ocean' },
  { id: 'land', name: 'Land' },
  { id: 'km', name: 'Sea, then land' },
];

const SOUTH = 'South of the equator is negative.';

const numberIn = (text: string | undefined) => (text === undefined ? undefined : Number(text));

export function surveyFrom(values: Values): Survey {
  const edges = SIDES.flatMap((side) => {
    const edge = values[side] === 'km' ? numberIn(values[`${side}Km`]) : values[side];
    return edge === undefined ? [] : [[side, edge] as const];
  });
  const { name, unit = 'hexMiles', size, northDeg, southDeg, middleDeg, globe } = values;
  return {
    name: name?.trim(),
    [unit]: Number(size),
    latitudeDeg:
      northDeg === undefined ? numberIn(middleDeg) : { north: Number(northDeg), south: Number(southDeg) },
    edges: globe ? 'globe' : edges.length > 0 ? Object.fromEntries(edges) : undefined,
  };
}

export function SurveyFields({ survey, middleDeg }: Pick<Facts, 'middleDeg'> & { survey: Survey }) {
  const { name, latitudeDeg } = survey;
  const { id: unit } = HEX_UNITS.find(({ id }) => survey[id] !== undefined) ?? HEX_UNITS[0];
  const number = { type: 'number', required: true } as const;
  return (
    <>
      <TextField label="Hex size" name="size" value={survey[unit]} {...number} />
      <Select label="Measured in" name="unit" choices={HEX_UNITS} value={unit} />
      {typeof latitudeDeg === 'object' ? (
        <>
          <TextField
            label="Latitude of the north edge"
            name="northDeg"
            value={latitudeDeg.north}
            {...number}
          />
          <TextField
            label="Latitude of the south edge"
            name="southDeg"
            value={latitudeDeg.south}
            hint={SOUTH}
            {...number}
          />
        </>
      ) : (
        <TextField
          label="Latitude of the middle"
          name="middleDeg"
          type="number"
          value={latitudeDeg}
          placeholder={String(middleDeg)}
          hint={SOUTH}
        />
      )}
      <TextField label="The map’s name" name="name" value={name} />
    </>
  );
}

function Edge({ side, edge }: { side: Side; edge: EdgeSpec | undefined }) {
  const [kind, setKind] = useState<string>(typeof edge === 'number' ? 'km' : (edge ?? ''));
  const km = typeof edge === 'number' ? edge : 500;
  return (
    <div>
      <Select label={`To the ${side}`} name={side} choices={EDGES} value={kind} onChange={setKind} />
      {kind === 'km' && (
        <TextField
          label={`Kilometres of sea to the ${side}`}
          name={`${side}Km`}
          type="number"
          value={km}
          required
        />
      )}
    </div>
  );
}

interface DialogProps {
  readonly facts: Facts;
  readonly onClose: () => void;
}

export function SurveyDialog({ facts, onClose }: DialogProps) {
  const { edges = {} } = facts.survey;
  const [globe, setGlobe] = useState(edges === 'globe');
  const save = (values: Values) =>
    changeGround('changing the map', ({ ground }) => ground.resurvey(surveyFrom(values))).then(onClose);
  return (
    <Dialog title="Scale and edges" onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <div class="columns">
          <SurveyFields {...facts} />
        </div>
        <fieldset>
          <legend>Beyond the edges</legend>
          {facts.onGlobe && (
            <Check label="The planet’s own coasts" name="globe" value={globe} onChange={setGlobe} />
          )}
          <div class="columns">
            {!globe &&
              SIDES.map((side) => (
                <Edge key={side} side={side} edge={edges === 'globe' ? undefined : edges[side]} />
              ))}
          </div>
        </fieldset>
        <p class="faint small">
          These change the weather to come. Days already played stay as they were, and so do the tracks of
          ships and parties, which a new hex size does not stretch.
        </p>
      </Form>
    </Dialog>
  );
}

export function ResizeDialog({ facts: { layout }, onClose }: DialogProps) {
  function save({ north = '0', east = '0', south = '0', west = '0' }: Values) {
    const margins = { north: Number(north), east: Number(east), south: Number(south), west: Number(west) };
    return changeGround('resizing the map', ({ ground }) => ground.resize(margins)).then(onClose);
  }
  return (
    <Dialog title="Resize the map" onClose={onClose}>
      <Form submit="Resize it" onSubmit={save}>
        <p>
          It is {layout.columns} hexes wide and {layout.rows} high. Add hexes to any side, or take some away
          with a negative number. Every hex keeps its number.
        </p>
        <div class="columns narrow">
          {SIDES.map((side) => (
            <TextField key={side} label={`To the ${side}`} name={side} type="number" placeholder="0" />
          ))}
        </div>
      </Form>
    </Dialog>
  );
}
