import { useState } from 'preact/hooks';

/** The first of a long list, and a button for more if there are any. */
export function useFew<T>(items: readonly T[], atFirst: number) {
  const [most, setMost] = useState(atFirst);
  const more = items.length > most && (
    <button onClick={() => setMost(most * 4)}>Show more of the {items.length}</button>
  );
  return [items.slice(0, most), more] as const;
}
