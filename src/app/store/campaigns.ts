/** The open campaign: changing it, saving it, undoing, and keeping step with other tabs. */
import { batch, signal } from '@preact/signals';
import { once } from '../../core/lists.ts';
import { sharedEngine, type Engine } from '../engine/client.ts';
import type { Overview } from '../engine/overview.ts';
import { deleteSaved, listSaved, loadSaved, saveAfter, type Saved } from './database.ts';
import { downloadCampaign } from './files.ts';
import { attempt, messageOf, notice, tell, type Notice } from './notices.ts';
import { randomId } from './random.ts';
import { campaign, chosenDay, overview, picked } from './state.ts';

const EXAMPLE_ID = 'example';
const MOST_UNDOS = 50;

export const openId = signal(EXAMPLE_ID);
/** The browser would not take the last change, so it lives only in this tab. */
export const unsaved = signal(false);
/** A change that can be taken back or made again, and the text that doing so gives. */
interface Step {
  readonly label: string;
  readonly text: string;
}

export const undos = signal<readonly Step[]>([]);
export const redos = signal<readonly Step[]>([]);
/** How many changes are waiting or under way. */
export const pending = signal(0);

let revision = 0;
let queue: Promise<unknown> = Promise.resolve();

/** One thing happens to the campaign at a time, however fast the GM taps. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  pending.value++;
  const result = queue.then(work);
  queue = result.catch(() => undefined).then(() => pending.value--);
  return result;
}

const otherTabs = once(() => {
  const channel = new BroadcastChannel('weatherglass');
  channel.onmessage = () => void inTurn(catchUp);
  return channel;
});

function show(opened: Overview): void {
  const last = overview.value;
  const kept = (id: string | undefined) =>
    [...opened.places, ...opened.travellers].some((each) => each.id === id) ||
    (opened.hasMap && id?.startsWith('hex:'));
  batch(() => {
    if (opened.today !== last?.today) chosenDay.value = undefined;
    if (!kept(picked.value)) picked.value = undefined;
    overview.value = opened;
  });
}

function takeUp(id: string, storedRevision: number, opened: Overview): void {
  revision = storedRevision;
  batch(() => {
    if (id !== openId.value) picked.value = chosenDay.value = undefined;
    openId.value = id;
    undos.value = redos.value = [];
    unsaved.value = false;
    show(opened);
  });
}

async function openSaved(saved: Saved): Promise<void> {
  takeUp(saved.id, saved.revision, await sharedEngine().open(saved.text, saved.name));
}

async function catchUp(): Promise<void> {
  const stored = unsaved.value ? undefined : await loadSaved(openId.value);
  if (stored && stored.revision !== revision) await openSaved(stored);
}

/** Gives what another tab saved first, if one did. */
async function save(opened: Overview): Promise<Saved | undefined> {
  const { name, text } = opened;
  try {
    const newer = await saveAfter(revision, {
      id: openId.value,
      name,
      text,
      revision: revision + 1,
      usedAt: Date.now(),
    });
    if (newer && !unsaved.value) return newer;
    if (newer) {
      // Each tab has changes that the other lacks, so both campaigns are kept.
      [openId.value, revision] = [randomId(), 0];
      tell('Another tab changed this campaign too, so this one is now saved as a copy.');
      return await save(opened);
    }
    revision++;
    unsaved.value = false;
    otherTabs().postMessage(openId.value);
  } catch {
    unsaved.value = true;
  }
  return undefined;
}

/**
 * Makes one change that the GM can undo. `edit` gives the campaign's new text, alone or with more. If another tab has
 * saved meanwhile, it is run again on what that tab saved. It rejects, and changes nothing, if the edit is refused.
 */
export function change<Result extends string | { text: string }>(
  label: string,
  edit: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  return inTurn(async () => {
    const { engine, open } = sharedEngine();
    for (;;) {
      const before = campaign.value.text;
      const result = await edit(engine);
      const opened = await open(typeof result === 'string' ? result : result.text);
      const newer = await save(opened);
      if (!newer) {
        if (opened.text !== before) {
          undos.value = [...undos.value.slice(1 - MOST_UNDOS), { label, text: before }];
          redos.value = [];
          notice.value = undefined;
        }
        show(opened);
        return result;
      }
      await openSaved(newer);
    }
  });
}

function retrace(from: typeof undos, to: typeof undos, done: string, back: Notice['action']): void {
  attempt(
    inTurn(async () => {
      const last = from.value.at(-1);
      if (!last) return;
      const opened = await sharedEngine().open(last.text);
      const newer = await save(opened);
      if (newer) {
        await openSaved(newer);
        throw new Error('Another tab has changed this campaign since, so its changes stand.');
      }
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, { label: last.label, text: campaign.value.text }];
      show(opened);
      tell(`${done}: ${last.label}.`, 'done', back);
    }),
  );
}

export const undo = (): void => retrace(undos, redos, 'Undone', { name: 'Redo', run: redo });
export const redo = (): void => retrace(redos, undos, 'Redone', undefined);

/** Tells of a change that is easy to make by mistake, or to miss. */
export const tellChanged = (text: string): void => tell(text, 'done', { name: 'Undo', run: undo });

function checkSaved(): void {
  if (
    unsaved.value &&
    !confirm('This campaign has changes that the browser could not save. Leave them behind?')
  )
    throw new Error('Save its file first.');
}

/** Opens a text, or else the example world, as a campaign of its own, beside the others. */
export function addCampaign(text?: string, fileName?: string): Promise<void> {
  return inTurn(async () => {
    checkSaved();
    const opened = await sharedEngine().open(text, fileName);
    takeUp(randomId(), 0, opened);
    await save(opened);
    // Asks the browser not to clear the store when the disk runs low.
    if (isSecureContext) void navigator.storage.persist();
  });
}

export function switchTo(id: string): Promise<void> {
  return inTurn(async () => {
    checkSaved();
    const saved = await loadSaved(id);
    if (!saved) throw new Error('Another tab has deleted that campaign.');
    await openSaved(saved);
    // Only one that opens becomes the one to open next time.
    await saveAfter(saved.revision, { ...saved, usedAt: Date.now() }).catch(() => undefined);
  });
}

/** A campaign that will not open is left as it is, and the one before it is tried. */

async function openLatest(): Promise<void> {
  const all = await listSaved().catch(() => []);
  for (const saved of all) {
    try {
      await openSaved(saved);
      return;
    } catch (error) {
      const action = { name: 'Save its file', run: () => downloadCampaign(saved) };
      tell(`${messageOf(error)} It will not open, but is still kept under Campaigns.`, 'problem', action);
    }
  }
  takeUp(all.length > 0 ? randomId() : EXAMPLE_ID, 0, await sharedEngine().open());
}

export function removeCampaign(id: string): Promise<void> {
  return inTurn(async () => {
    await deleteSaved(id);
    if (id === openId.value) await openLatest();
  });
}

/** Opens the campaign that was used last, or else the example world. */
export function start(): Promise<void> {
  sharedEngine();
  otherTabs();
  addEventListener('beforeunload', (event) => unsaved.value && event.preventDefault());
  return inTurn(openLatest);
}

export const isExample = (): boolean => openId.value === EXAMPLE_ID;
