import { useState } from 'preact/hooks';
import { useAnswer } from '../../engine/hooks.ts';
import { go } from '../../shell/routes.ts';
import { chooseDay } from '../../store/state.ts';
import { Problem } from '../../ui/form.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Entry, remove } from './collection.tsx';
import { shapeAt, wordsOf, type KeysShape } from './form/shape.ts';
import { Sheet, type PageProps } from './parts.tsx';

const AT_A_TIME = 50;

function lookAt(day: number): void {
  chooseDay(day);
  go('today');
}

export function Pins({ settings }: PageProps) {
  const { value: pins, error } = useAnswer((engine) => engine.settings.pins(), []);
  const [most, setMost] = useState(AT_A_TIME);
  if (!pins) return <Problem text={error} />;
  const shape = shapeAt(settings.shape, ['pins', 0]) as KeysShape;
  return (
    <Sheet
      title="Pins"
      about="Weather that you have chosen or rerolled. A played day stays as it was if its pin goes."
    >
      {pins.length === 0 ? (
        <p>
          Nothing is pinned. To choose a day's weather, press Pin under <a href="#/today">Today</a>.
        </p>
      ) : (
        <ul class="settings-list">
          {pins.slice(0, most).map(({ index, spec, rest, title, firstDay }) => (
            <Entry
              key={index}
              title={title}
              words={wordsOf(shape, rest)}
              onRemove={() => remove('the pin', ['pins', index], spec)}
            >
              <IconButton name="today" label={`Look at ${title}`} onClick={() => lookAt(firstDay)} />
            </Entry>
          ))}
        </ul>
      )}
      {pins.length > most && <button onClick={() => setMost(most + AT_A_TIME)}>Show more</button>}
    </Sheet>
  );
}
