import { useLayoutEffect } from 'preact/hooks';

const TYPED_IN = 'input:not([type=range], [type=checkbox], [type=radio]), select, textarea';

/**
 * Single keys, by `KeyboardEvent.key` with letters in lower case. They rest while the GM types or a dialog is open, and
 * only an arrow repeats. A view hears them on the document, before the shell does on the window.
 */
export function useKeys(
  actions: Readonly<Partial<Record<string, () => void>>>,
  on: GlobalEventHandlers = document,
): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const { key, target } = event;
      const action = actions[key.length === 1 ? key.toLowerCase() : key];
      const arrow = key.startsWith('Arrow');
      const typing = target instanceof Element && target.matches(arrow ? `input, ${TYPED_IN}` : TYPED_IN);
      const chord = event.altKey || ((event.ctrlKey || event.metaKey) && !['z', 'y'].includes(key));
      if (!action || typing || chord || event.defaultPrevented || document.querySelector('dialog[open]'))
        return;
      event.preventDefault();
      if (arrow || !event.repeat) action();
    };
    on.addEventListener('keydown', press);
    return () => on.removeEventListener('keydown', press);
  });
}
