import { useEffect } from 'preact/hooks';

/** Single keys, by `KeyboardEvent.key` with letters in lower case. They rest while the GM types or a dialog is open. */
export function useKeys(actions: Readonly<Partial<Record<string, () => void>>>): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      const typing =
        event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
      const chord = event.altKey || ((event.ctrlKey || event.metaKey) && event.key !== 'z');
      if (!action || typing || chord || event.defaultPrevented) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}
