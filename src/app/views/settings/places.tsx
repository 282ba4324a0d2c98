import { campaign } from '../../store/state.ts';
import { Collection } from './collection.tsx';
import { only } from './form/draft-form.tsx';
import type { KeysShape } from './form/shape.ts';
import { set, type PageProps } from './parts.tsx';

const RARE = ['terrain', 'sea', 'seaToDeg', 'exposure', 'fetch'];

function placeForm(shape: KeysShape): KeysShape {
  const onMap = campaign.value.hasMap;
  const position = onMap ? ['hex'] : ['eastKm', 'northKm'];
  const main = [...position, 'port', 'heightM', 'system', 'follow', 'climate'];
  return { ...only(shape, [...main, ...RARE, ...(onMap ? [] : ['hex'])]), main };
}

export const Places = ({ settings }: PageProps) => (
  <Collection
    settings={settings}
    path={['places']}
    about="Each has weather of its own, and keeps it and its log if you rename it. Home is the place that is shown first."
    adapt={placeForm}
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
