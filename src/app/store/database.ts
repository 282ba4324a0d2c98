/** Campaigns in the browser. Each is the same text as its file, so it opens in any later version as a file would. */
import { openDB, type DBSchema } from 'idb';
import { once } from '../../core/lists.ts';

export interface Saved {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** Rises by one at each save, which is how a tab learns that another has saved since. */
  readonly revision: number;
  readonly usedAt: number;
}

interface Schema extends DBSchema {
  campaigns: { key: string; value: Saved };
}

const database = once(async () =>
  openDB<Schema>('weatherglass', 1, {
    upgrade: (db) => void db.createObjectStore('campaigns', { keyPath: 'id' }),
  }),
);

/** The most recently used first. */
export async function listSaved(): Promise<Saved[]> {
  return (await (await database()).getAll('campaigns')).sort((a, b) => b.usedAt - a.usedAt);
}

export const loadSaved = async (id: string): Promise<Saved | undefined> =>
  (await database()).get('campaigns', id);

export const deleteSaved = async (id: string): Promise<void> => (await database()).delete('campaigns', id);

/** Saves only if the stored revision is still `after`. Otherwise it gives what another tab has saved. */
export async function saveAfter(after: number, saved: Saved): Promise<Saved | undefined> {
  const { store, done } = (await database()).transaction('campaigns', 'readwrite');
  const write = async () => {
    const stored = await store.get(saved.id);
    if (stored && stored.revision !== after) return stored;
    await store.put(saved);
    return undefined;
  };
  const [newer] = await Promise.all([write(), done]);
  return newer;
}
