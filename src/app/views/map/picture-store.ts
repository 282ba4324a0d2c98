/** Pictures of the GM's own maps. They are too large for the campaign's file, so they stay in this browser. */
import { openDB, type DBSchema } from 'idb';
import { once } from '../../../core/lists.ts';
import { listSaved } from '../../store/database.ts';

/** How a picture lies under the grid. At 100% it is as wide as the map, and its own shape. */
export interface Fit {
  readonly scalePct: number;
  readonly stretchPct: number;
  /** From the map's north-west corner to the picture's. */
  readonly eastHexes: number;
  readonly southHexes: number;
  readonly opacityPct: number;
}

export const FIRST_FIT: Fit = { scalePct: 100, stretchPct: 100, eastHexes: 0, southHexes: 0, opacityPct: 80 };

interface Schema extends DBSchema {
  pictures: { key: string; value: Blob };
  fits: { key: string; value: Fit };
}

const database = once(async () =>
  openDB<Schema>('weatherglass-pictures', 1, {
    upgrade(db) {
      db.createObjectStore('pictures');
      db.createObjectStore('fits');
    },
  }),
);

export const savePicture = async (id: string, image: Blob) => (await database()).put('pictures', image, id);

export const saveFit = async (id: string, fit: Fit) => (await database()).put('fits', fit, id);

export async function deletePicture(id: string): Promise<void> {
  const db = await database();
  await Promise.all([db.delete('pictures', id), db.delete('fits', id)]);
}

/** It also clears away the pictures of campaigns that have been deleted. */
export async function loadPicture(id: string): Promise<{ image: Blob; fit: Fit } | undefined> {
  const db = await database();
  const owners = await db.getAllKeys('pictures');
  const alive = [id, ...(await listSaved()).map((saved) => saved.id)];
  await Promise.all(owners.filter((owner) => !alive.includes(owner)).map(deletePicture));
  const [image, fit = FIRST_FIT] = await Promise.all([db.get('pictures', id), db.get('fits', id)]);
  return image && { image, fit };
}
