import { useAnswer } from '../../engine/answer.ts';
import { openDay } from '../../shell/routes.ts';
import { useFew } from '../../ui/few.tsx';
import { Problem } from '../../ui/problem.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Entry, remove } from './collection.tsx';
import { shapeAt, wordsOf, type KeysShape } from '../../form/shape.ts';
import type { PageProps } from './parts.tsx';

export function Pins({ settings }: PageProps) {
  const { value: pins, error } = useAnswer((engine) => engine.settings.pins(), []);
  const [shown, more] = useFew(pins ?? [], 50);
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
          {shown.map(({ index, spec, rest, title, firstDay }) => (
            <Entry
              key={index}
              title={title}
              words={wordsOf(shape, rest)}
              onRemove={() => remove('the pin', ['pins', index], spec)}
            >
              <IconButton name="today" label={`Look at ${title}`} onClick={() => openDay(firstDay)} />
            </Entry>
          ))}
        </ul>
      )}
      {more}
    </Sheet>
  );
}
