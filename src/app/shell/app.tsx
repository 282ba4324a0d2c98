import type { ComponentType } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { unanswered } from '../engine/answer.ts';
import { redo, undo } from '../store/campaigns.ts';
import { attempt } from '../store/notices.ts';
import { overview } from '../store/state.ts';
import { Icon } from '../ui/icon.tsx';
import { useKeys } from '../ui/keys.ts';
import { Masthead } from './masthead.tsx';
import { Notices } from './notices.tsx';
import { go, route, TABS } from './routes.ts';
import './shell.css';

/** A view is hidden until all its parts have come, since a late one would push a button from under the GM's finger. */
function CurrentView() {
  const [shown, setShown] = useState<{ View: ComponentType }>();
  const [whole, setWhole] = useState<typeof shown>();
  const current = route.value;
  useLayoutEffect(() => {
    // The count is read afresh, since the view's own effects have only just run.
    if (unanswered.value === 0) setWhole(shown);
  }, [shown, unanswered.value]);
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
  return <main class={shown === whole ? undefined : 'busy'}>{shown && <shown.View />}</main>;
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
      {overview.value && <CurrentView />}
      <Notices />
    </div>
  );
}
