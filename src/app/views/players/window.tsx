import { signal } from '@preact/signals';
import { Board } from './board.tsx';
import { PLAYERS_WINDOW } from './link.ts';
import { sheetIn } from './sheet.ts';

const sheet = signal(sheetIn(location.hash));

addEventListener('hashchange', () => (sheet.value = sheetIn(location.hash)));

// The GM's tab moves the second screen on. A link that was shared stays as it is.
if (window.name === PLAYERS_WINDOW)
  new BroadcastChannel(PLAYERS_WINDOW).onmessage = ({ data }: MessageEvent<string>) => location.replace(data);

export function PlayersWindow() {
  return (
    <main class="players-window">
      <h1 class="unseen">The weather</h1>
      {sheet.value ? (
        <Board sheet={sheet.value} />
      ) : (
        <p>This link is cut short or damaged. Ask your GM for it again.</p>
      )}
    </main>
  );
}
