/** The chosen hex: its weather at the hour shown, and what the GM can put there. */
import { useState } from 'preact/hooks';
import { useAnswer } from '../../engine/answer.ts';
import { openDay } from '../../shell/routes.ts';
import { change } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { campaign, chooseDay, chosenPlace } from '../../store/state.ts';
import { SkyIcon } from '../../ui/drawings.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { PlacePicker } from '../../ui/place-picker.tsx';
import { PlaceDialog, StormDialog } from './dialogs.tsx';
import type { Facts } from './engine.ts';
import { chosenHex, moment, type Mapped } from './state.ts';

export function Spot({ facts, map }: Mapped) {
  const [open, setOpen] = useState<{ dialog: 'place' | 'storm'; date: string }>();
  const { day, hour } = moment.value;
  const id = chosenPlace.value;
  const { value: spot, error } = useAnswer((engine) => engine.map.spot(id, day, hour), [id, day, hour]);
  if (!spot) return <Problem text={error} />;

  const hex = chosenHex({ facts, map });
  const label = hex === undefined ? '' : map.label(hex);
  const place =
    facts.places.find((each) => each.id === (id ?? campaign.value.places[0]?.id)) ??
    facts.places.find((each) => hex !== undefined && each.hex === hex);
  const ask = (dialog: 'place' | 'storm') => () => setOpen({ dialog, date: spot.date });
  const close = () => setOpen(undefined);
  return (
    <section class="sheet map-spot" aria-label="The chosen hex">
      <div class="map-now">
        <SkyIcon sky={spot.sky} night={spot.night} />
        {spot.temperature}
      </div>
      <div>
        <p>
          <b>{spot.name}</b>{' '}
          <span class="faint">
            {[place && (label || 'not on the map'), ...spot.ground].filter(Boolean).join(' · ')}
          </span>
        </p>
        <p>{spot.readings.join(' · ')}</p>
        <p class="map-words faint">{spot.summary}</p>
      </div>
      <div class="row">
        <PlacePicker shown={spot.name} />
        <button class="quiet" onClick={() => openDay(day)}>
          <Icon name="today" />
          The whole day
        </button>
        <button class="quiet" onClick={ask('place')}>
          <Icon name={place ? 'edit' : 'anchor'} />
          {place ? 'Change this place' : 'Add a place'}
        </button>
        <button class="quiet" disabled={hex === undefined} onClick={ask('storm')}>
          <Icon name="storm" />
          Place a storm
        </button>
      </div>
      {open?.dialog === 'place' && <PlaceDialog hex={label} place={place} onClose={close} />}
      {open?.dialog === 'storm' && <StormDialog hex={label} date={open.date} onClose={close} />}
    </section>
  );
}

export function OwnStorms({ storms }: Pick<Facts, 'storms'>) {
  const remove = (name: string) =>
    attempt(change(`removing ${name}`, (editor) => editor.map.removeStorm(name)));
  return storms.length === 0 ? null : (
    <section class="sheet">
      <h2>Your storms</h2>
      {storms.map(({ name, day, words }, index) => (
        <div key={index} class="row map-storm">
          <p>
            <b>{name}</b> <span class="faint">{words}</span>
          </p>
          <IconButton name="search" label={`Go to the day of ${name}`} onClick={() => chooseDay(day)} />
          <IconButton name="remove" label={`Remove ${name}`} onClick={() => remove(name)} />
        </div>
      ))}
    </section>
  );
}
