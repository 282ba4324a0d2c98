/** The open campaign: changing it, saving it, undoing, and keeping step with other tabs. */
import { batch, signal } from '@preact/signals';
import { once } from '../../core/lists.ts';
import { sharedEngine, type Edited, type Editor, type Opened } from '../engine/client.ts';
import { cut, packed, samePieces, unpacked } from '../engine/pieces.ts';
import {
  deleteSaved,
  listSaved,
  loadSaved,
  markUsed,
  NO_HISTORY,
  saveAfter,
  saveNew,
  type History,
  type Saved,
  type Step,
} from './database.ts';
import { downloadCampaign } from './files.ts';
import { attempt, messageOf, notice, tell, type Notice } from './notices.ts';
import { randomId } from './random.ts';
import { campaign, chosenDay, EXAMPLE_ID, lookAfresh, openId, overview, picked } from './state.ts';

const MOST_UNDOS = 50;

/** The browser would not take the last change, so it lives only in this tab. */
export const unsaved = signal(false);

export const history = signal<History>(NO_HISTORY);
/** How many changes and files are waiting or under way. */
export const pending = signal(0);

/** The open campaign as this tab last saved or loaded it. */
let stored: Saved | undefined;
let queue: Promise<unknown> = Promise.resolve();

export function whileBusy<T>(work: Promise<T>): Promise<T> {
  pending.value++;
  return work.finally(() => pending.value--);
}

/** One thing happens to the campaign at a time, however fast the GM taps. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = whileBusy(queue.then(work));
  queue = result.catch(() => undefined);
  return result;
}

const otherTabs = once(() => {
  const channel = new BroadcastChannel('weatherglass');
  channel.onmessage = () => void inTurn(catchUp);
  return channel;
});

function show(opened: Opened, steps: History): void {
  const last = overview.value;
  const kept = (id: string | undefined) =>
    [...opened.places, ...opened.travellers].some((each) => each.id === id) ||
    (opened.hasMap && id?.startsWith('hex:'));
  batch(() => {
    if (opened.today !== last?.today) chosenDay.value = undefined;
    if (!kept(picked.value)) picked.value = undefined;
    overview.value = opened;
    history.value = steps;
  });
}

function takeUp(id: string, saved: Saved | undefined, opened: Opened): void {
  stored = saved;
  batch(() => {
    const another = id !== openId.value || !overview.value;
    openId.value = id;
    if (another) lookAfresh();
    unsaved.value = false;
    show(opened, saved?.history ?? NO_HISTORY);
  });
}

async function openSaved(saved: Saved): Promise<void> {
  takeUp(saved.id, saved, await sharedEngine().open(saved.pieces, saved.name));
}

async function catchUp(): Promise<void> {
  const latest = unsaved.value ? undefined : await loadSaved(openId.value, stored);
  if (latest && latest.revision !== stored?.revision) await openSaved(latest);
}

/** Gives what another tab saved first, if one did. */
async function save(opened: Opened, steps = history.value): Promise<Saved | undefined> {
  try {
    const result = await saveAfter(stored, { ...opened, id: openId.value, history: steps });
    if ('newer' in result) {
      if (!unsaved.value) return result.newer;
      // Each tab has changes that the other lacks, so both campaigns are kept.
      openId.value = randomId();
      tell('Another tab changed this campaign too, so this one is now saved as a copy.');
      return await save(opened, steps);
    }
    stored = result.saved;
    unsaved.value = false;
    otherTabs().postMessage(openId.value);
  } catch {
    unsaved.value = true;
  }
  return undefined;
}

/** The step from a text that is about to be shown back to the one that is. */
const stepBack = (label: string, { pieces }: Opened): Step => ({
  key: randomId(),
  label,
  pieces: packed(campaign.value.pieces, pieces),
});

/**
 * Makes one change that the GM can undo, and shows it only once it is saved. If another tab has saved meanwhile, `edit`
 * is run again on what that tab saved. It rejects, and changes nothing, if the edit is refused.
 */
export function change<Told>(label: string, edit: (editor: Editor) => Promise<Edited<Told>>): Promise<Told> {
  return inTurn(async () => {
    for (;;) {
      const { opened, told } = await edit(sharedEngine().editor);
      const same = samePieces(opened.pieces, campaign.value.pieces);
      const steps = same
        ? history.value
        : { undos: [...history.value.undos.slice(1 - MOST_UNDOS), stepBack(label, opened)], redos: [] };
      const newer = await save(opened, steps);
      if (!newer) {
        if (!same) notice.value = undefined;
        show(opened, steps);
        return told;
      }
      await openSaved(newer);
    }
  });
}

/** The example world is not saved until it is changed, or something has to be kept beside it. */
export const ensureSaved = (): Promise<unknown> => inTurn(async () => stored ?? save(campaign.value));

function retrace(from: keyof History, to: keyof History, done: string, back: Notice['action']): void {
  attempt(
    inTurn(async () => {
      const was = history.value;
      const last = was[from].at(-1);
      if (!last) return;
      const opened = await sharedEngine().open(unpacked(last.pieces, campaign.value.pieces));
      const steps = {
        ...was,
        [from]: was[from].slice(0, -1),
        [to]: [...was[to], stepBack(last.label, opened)],
      };
      const newer = await save(opened, steps);
      if (newer) {
        await openSaved(newer);
        throw new Error('Another tab has changed this campaign since, so its changes stand.');
      }
      show(opened, steps);
      tell(`${done}: ${last.label}.`, 'done', back);
    }),
  );
}

export const undo = (): void => retrace('undos', 'redos', 'Undone', { name: 'Redo', run: redo });
export const redo = (): void => retrace('redos', 'undos', 'Redone', undefined);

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
    const opened = await sharedEngine().open(text === undefined ? undefined : cut(text), fileName);
    const id = randomId();
    const saved = await saveNew({ ...opened, id, history: NO_HISTORY }).catch(() => undefined);
    takeUp(id, saved, opened);
    unsaved.value = !saved;
    // Asks the browser not to clear the store when the disk runs low.
    if (isSecureContext) void navigator.storage.persist();
  });
}

async function load(id: string): Promise<Saved> {
  const saved = await loadSaved(id, stored);
  if (!saved) throw new Error('Another tab has deleted that campaign.');
  return saved;
}

export const downloadSaved = (id: string): void => attempt(load(id).then(downloadCampaign));

export function switchTo(id: string): Promise<void> {
  return inTurn(async () => {
    checkSaved();
    await openSaved(await load(id));
    // Only one that opens becomes the one to open next time.
    await markUsed(id).catch(() => undefined);
  });
}

/** A campaign that will not open is left as it is, and the one before it is tried. */
async function openLatest(): Promise<void> {
  const all = await listSaved().catch(() => []);
  for (const { id } of all) {
    try {
      await openSaved(await load(id));
      return;
    } catch (error) {
      const action = { name: 'Save its file', run: () => downloadSaved(id) };
      tell(`${messageOf(error)} It will not open, but is still kept under Campaigns.`, 'problem', action);
    }
  }
  takeUp(all.length > 0 ? randomId() : EXAMPLE_ID, undefined, await sharedEngine().open());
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
