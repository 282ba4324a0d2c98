import { isKeys, valueAt } from '../../../campaign/plain.ts';
import { campaign } from '../../store/state.ts';
import { Collection } from './collection.tsx';
import { only } from '../../form/draft-form.tsx';
import { shapeAt, type KeysShape } from '../../form/shape.ts';
import { set, type PageProps } from './parts.tsx';

const RARE = ['terrain', 'sea', 'seaToDeg', 'exposure', 'fetch'];

/** A preset is one box. A climate that the GM has written out keeps all of its own. */
function withPresetBox(shape: KeysShape): KeysShape {
  const box = shapeAt(shape, ['climate', 'like']);
  return {
    ...shape,
    keys: shape.keys.map((each) => (box && each.key === 'climate' ? { ...box, key: each.key } : each)),
  };
}

function placeForm(whole: KeysShape, place: unknown): KeysShape {
  const shape = isKeys(valueAt(place, ['climate'])) ? whole : withPresetBox(whole);
  const onMap = campaign.value.hasMap;
  const position = onMap ? ['hex'] : ['eastKm', 'northKm'];
  const main = [...position, 'climate', 'heightM', 'system', 'follow', 'port'];
  return { ...only(shape, [...main, ...RARE, ...(onMap ? [] : ['hex'])]), main, short: false };
}

export const Places = ({ settings }: PageProps) => (
  <Collection
    settings={settings}
    path={['places']}
    about="Each has weather of its own, and keeps it and its log if you rename it. Home is the place that is shown first."
    adapt={placeForm}
    actions={
      settings.home !== undefined && (
        <button class="quiet faint" onClick={() => set('moving home', ['home'], undefined)}>
          Make none of them home
        </button>
      )
    }
    extra={(name) =>
      name === settings.home ? (
        <i class="settings-home">Home</i>
      ) : (
        <button
          class="quiet small faint"
          aria-label={`Make home: ${name}`}
          onClick={() => set('moving home', ['home'], name)}
        >
          Make home
        </button>
      )
    }
  />
);
