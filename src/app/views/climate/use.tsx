import { useState } from 'preact/hooks';
import type { ClimateSpec } from '../../../climate/spec.ts';
import { change } from '../../store/campaigns.ts';
import { attempt, tell } from '../../store/notices.ts';
import { campaign, choosePlace } from '../../store/state.ts';
import { IconButton } from '../../ui/icon.tsx';
import type { Current } from './engine.ts';

const CAMPAIGN = '';

interface Props {
  readonly spec: ClimateSpec;
  readonly current: Current;
  readonly onDone: () => void;
}

/** Stays in sight while a climate is tried out, until it is used or dropped. */
export function UseBar({ spec, current, onDone }: Props) {
  const [target, setTarget] = useState(current.target ?? CAMPAIGN);
  const whole = campaign.value.hasMap ? 'the middle of the map' : 'the campaign';

  async function use() {
    await change('the new climate', (editor) => editor.climate.use(spec, target || undefined));
    if (target) choosePlace(campaign.value.places.find(({ name }) => name === target)?.id);
    tell(`This is now the climate of ${target || whole}. Played days stay as they were.`);
    onDone();
  }

  return (
    <div class="sheet row climate-use" role="group" aria-label="Use this climate">
      <button class="primary" onClick={() => attempt(use())}>
        {current.places.length > 0 ? 'Use it for' : `Use it for ${whole}`}
      </button>
      {current.places.length > 0 && (
        <select
          aria-label="Where to use it"
          value={target}
          onChange={(event) => setTarget(event.currentTarget.value)}
        >
          <option value={CAMPAIGN}>{whole}</option>
          {current.places.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      )}
      <IconButton name="close" label="Discard it" onClick={onDone} />
    </div>
  );
}
