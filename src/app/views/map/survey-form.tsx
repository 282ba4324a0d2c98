/** The fields that say how large a map's hexes are, where it lies, and what is beyond it. */
import { useState } from 'preact/hooks';
import { SIDES, type EdgeSpec, type Side } from '../../../map/spec.ts';
import { change } from '../../store/campaigns.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Check, Select, TextField } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import type { Facts } from './engine.ts';
import type { Survey } from './survey.ts';

export type Values = Partial<Record<string, string>>;

const HEX_UNITS = [
  { id: 'hexMiles', name: 'miles' },
  { id: 'hexKm', name: 'kilometres' },
  { id: 'hexNmi', name: 'nautical miles' },
] as const;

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

export function SurveyDialog({ facts, onClose }: { facts: Facts; onClose: () => void }) {
  const { edges = {} } = facts.survey;
  const [globe, setGlobe] = useState(edges === 'globe');
  const save = (values: Values) =>
    change('changing the map', (engine) => engine.map.resurvey(surveyFrom(values))).then(onClose);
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
