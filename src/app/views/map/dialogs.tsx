/** A place or a storm of the GM's own, at the chosen hex. */
import { parseBearing } from '../../../core/compass.ts';
import { STORM_SIZES, STORM_SPEEDS } from '../../../storm/spec.ts';
import { change, tellChanged } from '../../store/campaigns.ts';
import { attempt, tell } from '../../store/notices.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Check, Select, TextField } from '../../ui/fields.tsx';
import { Form, type Values } from '../../ui/form.tsx';
import type { Facts } from './engine.ts';
import { layers, moment } from './state.ts';

interface AtHex {
  /** As the GM writes it. */
  readonly hex: string;
  readonly onClose: () => void;
}

export function PlaceDialog({ hex, place, onClose }: AtHex & { place?: Facts['places'][number] }) {
  async function save(values: Values): Promise<void> {
    const form = { name: values.name?.trim() ?? '', hex: values.hex ?? hex, port: values.port !== undefined };
    await change(place ? `changing ${place.name}` : `adding ${form.name}`, (editor) =>
      editor.map.setPlace(form, place?.name),
    );
    onClose();
  }
  function remove(name: string): void {
    onClose();
    const removed = change(`removing ${name}`, (editor) => editor.map.removePlace(name));
    attempt(removed.then(() => tellChanged(`Removed ${name}.`)));
  }
  const removal = place && (
    <button type="button" onClick={() => remove(place.name)}>
      Remove it
    </button>
  );
  return (
    <Dialog title={place ? 'Change a place' : 'A new place'} onClose={onClose}>
      <Form submit={place ? 'Save' : 'Add it'} onSubmit={save} actions={removal}>
        <div class="columns">
          <TextField label="Name" name="name" value={place?.name} required />
          <TextField label="Hex" name="hex" value={hex} hint="Its column, then its row." required />
        </div>
        <Check label="A port: ships can put in here" name="port" value={place?.port} />
      </Form>
    </Dialog>
  );
}

const ANY = { id: '', name: 'Leave it to chance' };
const HEADINGS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const ARRIVALS = [
  { id: 'over', name: 'Its eye passes over' },
  { id: 'at', name: 'It begins to form' },
];

export function StormDialog({ hex, date, onClose }: AtHex & { date: string }) {
  const { hour } = moment.peek();
  async function place(values: Values): Promise<void> {
    const storm = {
      name: values.name?.trim() || undefined,
      date: values.date ?? date,
      hour: Number(values.hour ?? hour),
      ...(values.arrival === 'at' ? { at: hex } : { over: hex }),
      size: STORM_SIZES.find((size) => size === values.size),
      speed: STORM_SPEEDS.find((speed) => speed === values.speed),
      headingDeg: values.heading === undefined ? undefined : parseBearing(values.heading),
    };
    const { name, pinned } = await change('placing a storm', (editor) => editor.map.placeStorm(storm));
    if (!layers.value.includes('storms')) layers.value = [...layers.value, 'storms'];
    if (pinned)
      tell(
        `Placed ${name}, but that day is pinned or rerolled here, and that overrules a storm. Unpin it in Today.`,
        'problem',
      );
    else tell(`Placed ${name}. Play the map to watch it.`);
    onClose();
  }
  return (
    <Dialog title={`A storm at hex ${hex}`} onClose={onClose}>
      <Form submit="Place it" onSubmit={place}>
        <div class="columns">
          <TextField label="Name" name="name" placeholder={ANY.name} />
          <Select label="At this hex" name="arrival" choices={ARRIVALS} />
          <TextField label="Date" name="date" value={date} />
          <TextField label="Hour" name="hour" type="number" value={hour} />
          <Select label="Size" name="size" choices={[ANY, ...STORM_SIZES]} />
          <Select label="Speed" name="speed" choices={[ANY, ...STORM_SPEEDS]} />
          <Select label="Heading" name="heading" choices={[ANY, ...HEADINGS]} />
        </div>
      </Form>
    </Dialog>
  );
}
