import { useState } from 'preact/hooks';
import { sharedEngine } from '../../engine/client.ts';
import { go } from '../../shell/routes.ts';
import { addCampaign } from '../../store/campaigns.ts';
import { randomId } from '../../store/random.ts';
import { campaign } from '../../store/state.ts';
import { DICE_SYSTEMS, PIECES_OF_EARTH, UNITS } from '../../ui/choices.ts';
import { Select, TextField } from '../../ui/fields.tsx';
import { Form, type Values } from '../../ui/form.tsx';
import type * as Engine from './engine.ts';

const MAPS = [
  { id: '', name: 'No map' },
  { id: 'archipelago', name: 'A new archipelago' },
  ...PIECES_OF_EARTH,
];

const EFFECTS = [
  { id: 'old-school', name: 'Old school' },
  { id: '5e', name: 'Fifth edition' },
  { id: 'none', name: 'None' },
];

async function begin({ name = 'My campaign', ...options }: Values): Promise<void> {
  await addCampaign(await sharedEngine().engine.campaigns.create({ seed: randomId(), name, ...options }));
  go('today');
}

export function NewForm({ choices }: { choices: ReturnType<typeof Engine.choices> }) {
  const [calendar, setCalendar] = useState('gregorian');
  const [map, setMap] = useState('');
  const firstDate = choices.calendars.find(({ id }) => id === calendar)?.firstDate;
  return (
    <Form submit="Begin" onSubmit={begin}>
      <div class="columns">
        {map ? (
          <p class="faint">The map's latitudes and hills give it its climates.</p>
        ) : (
          <Select label="Climate" name="climate" choices={choices.climates} />
        )}
        <Select
          label="Calendar"
          name="calendar"
          choices={choices.calendars}
          value={calendar}
          onChange={setCalendar}
        />
        <TextField label="Date" name="date" placeholder={firstDate} />
      </div>
      <details>
        <summary>More, all of which you can change later</summary>
        <div class="columns">
          <TextField label="Name" name="name" placeholder="My campaign" />
          <Select label="Map" name="map" choices={MAPS} value={map} onChange={setMap} />
          <Select
            label="System"
            name="system"
            choices={[{ id: 'natural', name: 'Natural, with no dice' }, ...DICE_SYSTEMS]}
          />
          <Select label="Units" name="units" choices={UNITS} value={campaign.value.units} />
          <Select label="Effects" name="effects" choices={EFFECTS} />
        </div>
      </details>
    </Form>
  );
}
