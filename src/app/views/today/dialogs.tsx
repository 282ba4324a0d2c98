import { useState } from 'preact/hooks';
import { COMPASS_POINTS } from '../../../core/compass.ts';
import { keyFor, type Measures } from '../../../core/measures.ts';
import { PRECIPITATIONS } from '../../../weather/weather.ts';
import { useAnswer } from '../../engine/answer.ts';
import { change } from '../../store/campaigns.ts';
import { campaign, chosenPlace } from '../../store/state.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Select, TextField, Toggles } from '../../ui/fields.tsx';
import { Form, type Values } from '../../ui/form.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Steps } from '../../ui/steps.tsx';
import type { DayView } from './engine.ts';

const AS_IT_IS = { id: '', name: 'as it is' };
const YES_OR_NO = [AS_IT_IS, 'yes', 'no'];
const LENGTHS = [
  { id: 'days', name: 'Whole days' },
  { id: 'hours', name: 'Some hours' },
] as const;

export interface DialogProps {
  readonly view: DayView;
  readonly measures: Measures;
  readonly onClose: () => void;
}

export function DiceDialog({ view, onClose }: DialogProps) {
  const { value, error } = useAnswer((engine) => engine.today.steps(view.day, chosenPlace.value), []);
  return (
    <Dialog title="How this day was made" onClose={onClose}>
      {value ? <Steps steps={value} /> : <Problem text={error} />}
    </Dialog>
  );
}

export function PinDialog({ view, measures, onClose }: DialogProps) {
  const [length, setLength] = useState<'days' | 'hours'>('days');
  const { hasMap, places, hour } = campaign.value;
  const here = chosenPlace.value ?? places[0]?.id ?? '';

  async function pin({ days = '1', hours, place, radius, ...values }: Values) {
    const scope = {
      day: view.day,
      days: Number(days),
      hours,
      place,
      radius: place && radius ? Number(radius) : undefined,
    };
    const settings = Object.entries(values).map(([key, value]) => `${key}=${value ?? ''}`);
    await change('the pin', (editor) => editor.play.pin(scope, settings));
    onClose();
  }

  const figure = (label: string, name: string, kind: keyof Measures, now?: number) => (
    <TextField
      key={name}
      type="number"
      label={`${label}, ${measures[kind].unit}`}
      name={keyFor(name, measures[kind])}
      placeholder={now === undefined ? '' : String(measures[kind].value(now))}
    />
  );
  return (
    <Dialog title={`Pin ${view.written}`} onClose={onClose}>
      <Form submit="Pin it" onSubmit={pin}>
        <p class="faint">Set only what matters. The rest follows: snow comes with cloud and cold.</p>
        <Toggles label="How long" choices={LENGTHS} value={length} onChange={setLength} />
        <div class="columns narrow">
          <Select
            label="What falls"
            name="precipitation"
            choices={[AS_IT_IS, ...PRECIPITATIONS.map((id) => ({ id, name: id.replace('-', ' ') }))]}
          />
          {figure('How much', 'precipitation', 'rain')}
          {length === 'days'
            ? [
                figure('High', 'high', 'temperature', view.highC),
                figure('Low', 'low', 'temperature', view.lowC),
              ]
            : figure('Temperature', 'temperature', 'temperature')}
          {figure('Wind', 'wind', 'wind', view.windKmh)}
          <Select label="Wind from" name="windFromDeg" choices={[AS_IT_IS, ...COMPASS_POINTS]} />
          <TextField type="number" label="Cloud, %" name="cloudPct" placeholder={String(view.cloudPct)} />
          <Select label="Fog" name="fog" choices={YES_OR_NO} />
          <Select label="Thunder" name="thunder" choices={YES_OR_NO} />
          <TextField label="Events" name="events" placeholder="sandstorm" />
          {length === 'hours' && (
            <TextField
              label="Hours"
              name="hours"
              required
              value={`${Math.floor(hour)}-${Math.min(Math.floor(hour) + 4, view.hours.length)}`}
            />
          )}
          <TextField type="number" label="Days" name="days" value={1} />
          <Select
            label="Where"
            name="place"
            choices={[
              { id: '', name: 'everywhere' },
              { id: here, name: view.place },
            ]}
          />
          {hasMap && <TextField type="number" label="Hexes around it" name="radius" placeholder="0" />}
        </div>
      </Form>
    </Dialog>
  );
}
