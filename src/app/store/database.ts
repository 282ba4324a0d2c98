/**
 * Campaigns in the browser. Each is the same text as its file, so it opens in any later version as a file would. The
 * text is kept in pieces, and a save writes the new ones, with the step that would undo them, in one transaction.
 */
import { openDB, type DBSchema, type IDBPTransaction, type StoreNames } from 'idb';
import { at, once } from '../../core/lists.ts';
import { cut, packed, type Packed, type Pieces } from '../engine/pieces.ts';
import { tell } from './notices.ts';
import { randomId } from './random.ts';

/** A change that can be taken back or made again. */
export interface Step {
  readonly key: string;
  readonly label: string;
  /** The text that doing so gives, packed against the text that it is done to. */
  readonly pieces: Packed;
}

/** The next to take is last in each. */
export type History<T = Step> = Readonly<Record<'undos' | 'redos', readonly T[]>>;

export const NO_HISTORY: History<never> = { undos: [], redos: [] };

export interface Listed {
  readonly id: string;
  readonly name: string;
  /** New at each save, which is how a tab learns that another has saved since. */
  readonly revision: string;
  readonly usedAt: number;
  /** The keys of its pieces, in order. */
  readonly keys: readonly string[];
  /** The store's second version kept none. */
  readonly stepKeys?: History<string>;
}

export interface Saved extends Listed {
  readonly pieces: Pieces;
  readonly history: History;
}

type Draft = Pick<Saved, 'id' | 'name' | 'pieces' | 'history'>;

interface Schema extends DBSchema {
  campaigns: { key: string; value: Listed };
  pieces: { key: string; value: string };
  steps: { key: [id: string, key: string]; value: Step };
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

/** The first version of the store kept each text whole. */
async function cutWholeTexts(transaction: Transaction<'versionchange'>): Promise<void> {
  const old = (await transaction.objectStore('campaigns').getAll()) as (Listed & { text: string })[];
  for (const { id, name, text, usedAt } of old)
    await write(transaction, { id, name, pieces: cut(text), history: NO_HISTORY }, undefined, usedAt);
}

const database = once(async () =>
  openDB<Schema>('weatherglass', 3, {
    upgrade(db, version, _, transaction) {
      if (version < 1) db.createObjectStore('campaigns', { keyPath: 'id' });
      if (version < 2) db.createObjectStore('pieces');
      db.createObjectStore('steps');
      if (version === 1) void cutWholeTexts(transaction);
    },
    blocked: () => tell('Close the other tabs of Weatherglass, which hold an older version.', 'problem'),
  }),
);

async function inTransaction<T>(work: (transaction: Transaction<'readwrite'>) => Promise<T>): Promise<T> {
  const transaction = (await database()).transaction(['campaigns', 'pieces', 'steps'], 'readwrite');
  return (await Promise.all([work(transaction), transaction.done]))[0];
}

const bothOf = <T>({ undos, redos }: History<T> = NO_HISTORY): T[] => [...undos, ...redos];

const without = <T>(all: readonly T[], some: readonly T[]): T[] => all.filter((each) => !some.includes(each));

async function write(
  transaction: Transaction<'readwrite' | 'versionchange'>,
  { id, name, pieces, history }: Draft,
  old: Saved | undefined,
  usedAt = Date.now(),
): Promise<Saved> {
  const [store, revision] = [transaction.objectStore('pieces'), randomId()];
  const { keys: oldKeys = [], pieces: oldPieces = [] } = old ?? {};
  const parts = packed(pieces, oldPieces);
  const keys = parts.map((part, index) =>
    typeof part === 'number' ? at(oldKeys, part) : `${revision}/${index}`,
  );
  const keysOf = (all: readonly Step[]) => all.map(({ key }) => key);
  const stepKeys = { undos: keysOf(history.undos), redos: keysOf(history.redos) };
  const [listed, kept] = [{ id, name, revision, usedAt, keys, stepKeys }, new Set(keys)];
  const [steps, before, after] = [transaction.objectStore('steps'), bothOf(old?.history), bothOf(history)];
  await Promise.all([
    ...parts.flatMap((part, index) => (typeof part === 'string' ? store.put(part, keys[index]) : [])),
    transaction.objectStore('campaigns').put(listed),
    ...oldKeys.filter((key) => !kept.has(key)).map((key) => store.delete(key)),
    ...without(after, before).map((step) => steps.put(step, [id, step.key])),
    ...without(before, after).map(({ key }) => steps.delete([id, key])),
  ]);
  return { ...listed, pieces, history };
}

/** Reads only the pieces and steps that `known` lacks. */
async function read(transaction: Transaction<'readwrite'>, listed: Listed, known?: Saved): Promise<Saved> {
  const had = new Map(known?.keys.map((key, index) => [key, known.pieces[index]]));
  const store = transaction.objectStore('pieces');
  const pieces = await Promise.all(listed.keys.map(async (key) => had.get(key) ?? store.get(key)));
  const stepOf = async (key: string) =>
    bothOf(known?.history).find((step) => step.key === key) ??
    transaction.objectStore('steps').get([listed.id, key]);
  /** Each step rests on those after it, so one that is lost takes the rest with it. */
  async function stepsOf(side: keyof History): Promise<Step[]> {
    const steps = await Promise.all(listed.stepKeys?.[side].map(stepOf) ?? []);
    return steps.every((step) => step !== undefined) ? steps : [];
  }
  if (pieces.every((piece) => piece !== undefined))
    return { ...listed, pieces, history: { undos: await stepsOf('undos'), redos: await stepsOf('redos') } };
  throw new Error(`This browser has lost part of ${listed.name}. Open its file instead.`);
}

/** The most recently used first. */
export async function listSaved(): Promise<Listed[]> {
  return (await (await database()).getAll('campaigns')).sort((a, b) => b.usedAt - a.usedAt);
}

export const loadSaved = (id: string, known?: Saved): Promise<Saved | undefined> =>
  inTransaction(async (transaction) => {
    const listed = await transaction.objectStore('campaigns').get(id);
    return listed && read(transaction, listed, known);
  });

export const saveNew = (draft: Draft): Promise<Saved> =>
  inTransaction((transaction) => write(transaction, draft, undefined));

/** Saves only if `last` is still what is stored. Otherwise it gives what another tab has saved. */
export const saveAfter = (
  last: Saved | undefined,
  draft: Draft,
): Promise<{ saved: Saved } | { newer: Saved }> =>
  inTransaction(async (transaction) => {
    const listed = await transaction.objectStore('campaigns').get(draft.id);
    return listed && listed.revision !== last?.revision
      ? { newer: await read(transaction, listed, last) }
      : { saved: await write(transaction, draft, listed && last) };
  });

export const markUsed = (id: string): Promise<void> =>
  inTransaction(async (transaction) => {
    const campaigns = transaction.objectStore('campaigns');
    const listed = await campaigns.get(id);
    if (listed) await campaigns.put({ ...listed, usedAt: Date.now() });
  });

export const deleteSaved = (id: string): Promise<unknown> =>
  inTransaction(async (transaction) => {
    const [campaigns, pieces] = [transaction.objectStore('campaigns'), transaction.objectStore('pieces')];
    const { keys = [] } = (await campaigns.get(id)) ?? {};
    return Promise.all([
      campaigns.delete(id),
      ...keys.map((key) => pieces.delete(key)),
      // An array sorts after any text, so this is every step of the campaign.
      transaction.objectStore('steps').delete(IDBKeyRange.bound([id], [id, []])),
    ]);
  });
