import { signal } from '@preact/signals';
import { Board } from './board.tsx';
import { sheetIn } from './sheet.ts';

const sheet = signal(sheetIn(location.hash));

/** The GM's window moves this one on by changing its address. */
addEventListener('hashchange', () => (sheet.value = sheetIn(location.hash)));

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
