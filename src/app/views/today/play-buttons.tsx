import type { ComponentChildren } from 'preact';
import { useKeys } from '../../ui/keys.ts';
import { nextDay, nextWatch } from './actions.ts';

/** Next day and next watch, with their keys. */
export function PlayButtons({ children }: { children?: ComponentChildren }) {
  useKeys({ n: nextDay, w: nextWatch });
  return (
    <div class="row">
      <button class="primary" aria-keyshortcuts="n" onClick={nextDay}>
        Next day <kbd aria-hidden="true">N</kbd>
      </button>
      <button aria-keyshortcuts="w" onClick={nextWatch}>
        Next watch <kbd aria-hidden="true">W</kbd>
      </button>
      {children}
    </div>
  );
}
