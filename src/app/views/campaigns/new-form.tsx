import { useState } from 'preact/hooks';
import { UNIT_SYSTEMS } from '../../../core/units.ts';
import { SYSTEM_IDS } from '../../../map/site.ts';
import { sharedEngine } from '../../engine/client.ts';
import { useAnswer } from '../../engine/hooks.ts';
import { go } from '../../shell/routes.ts';
import { addCampaign, randomId } from '../../store/campaigns.ts';
import { Select, TextField } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';

const MAPS = [
  { id: '', name: 'No map' },
  { id: 'archipelago', name: 'A new archipelago' },
  { id: 'mediterranean', name: 'The Mediterranean' },
  { id: 'caribbean', name: 'The Caribbean' },
  { id: 'southeast-asia', name: 'Island Southeast Asia' },
];

async function begin({ name = 'My campaign', ...options }: Partial<Record<string, string>>): Promise<void> {
  await addCampaign(await sharedEngine().engine.campaigns.create({ seed: randomId(), name, ...options }));
  go('today');
}

export function NewForm() {
  const { value: choices } = useAnswer((engine) => engine.campaigns.choices(), []);
  const [calendar, setCalendar] = useState('gregorian');
  const [map, setMap] = useState('');
  if (!choices) return null;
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
          <Select label="System" name="system" choices={SYSTEM_IDS} />
          <Select label="Units" name="units" choices={UNIT_SYSTEMS} />
          <Select label="Effects" name="effects" choices={['old-school', '5e', 'none']} />
        </div>
      </details>
    </Form>
  );
}
