import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { redo, undo } from '../store/campaigns.ts';
import { attempt } from '../store/notices.ts';
import { overview } from '../store/state.ts';
import { Icon } from '../ui/icon.tsx';
import { useKeys } from '../ui/keys.ts';
import { Masthead } from './masthead.tsx';
import { Notices } from './notices.tsx';
import { go, route, TABS } from './routes.ts';
import './shell.css';

function CurrentView() {
  const [shown, setShown] = useState<{ View: ComponentType }>();
  const current = route.value;
  useEffect(() => {
    document.title = `${current.label} · Weatherglass`;
    attempt(
      current.load().then((loaded) => {
        if (route.value !== current) return;
        setShown(loaded);
        scrollTo(0, 0);
      }),
    );
  }, [current]);
  return shown && <shown.View />;
}

/** A file dropped anywhere that has no use of its own for it. */
function takeDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  attempt(import('../views/campaigns/take-file.ts').then(({ takeFile }) => takeFile(file)));
}

export function App() {
  useKeys(
    {
      z: undo,
      y: redo,
      ...Object.fromEntries(TABS.map(({ id }, index) => [index + 1, () => go(id)])),
    },
    window,
  );
  return (
    <div class="app" onDragOver={(event) => event.preventDefault()} onDrop={takeDrop}>
      <nav class="tabs" aria-label="Views">
        <span class="brand" aria-hidden="true">
          <Icon name="glass" />
          Weatherglass
        </span>
        {TABS.map(({ id, label }, index) => (
          <a
            key={id}
            href={`#/${id}`}
            aria-current={route.value.id === id && 'page'}
            aria-keyshortcuts={`${index + 1}`}
          >
            <Icon name={id} />
            {label}
          </a>
        ))}
      </nav>
      {overview.value && <Masthead />}
      <main>{overview.value && <CurrentView />}</main>
      <Notices />
    </div>
  );
}
