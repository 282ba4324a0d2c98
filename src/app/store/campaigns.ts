/** The open campaign: changing it, saving it, undoing, and keeping step with other tabs. */
import { batch, signal } from '@preact/signals';
import { once } from '../../core/lists.ts';
import { sharedEngine, type Engine } from '../engine/client.ts';
import type { Overview } from '../engine/overview.ts';
import { deleteSaved, listSaved, loadSaved, saveAfter, type Saved } from './database.ts';
import { messageOf, tell } from './notices.ts';
import { randomId } from './random.ts';
import { campaign, chosenDay, chosenPlace, overview } from './state.ts';

const EXAMPLE_ID = 'example';
const MOST_UNDOS = 50;

export const openId = signal(EXAMPLE_ID);
/** The browser would not take the last change, so it lives only in this tab. */
export const unsaved = signal(false);
/** What each undo would take back, and the text before it. */
export const undos = signal<readonly { label: string; text: string }[]>([]);

let revision = 0;
let queue: Promise<unknown> = Promise.resolve();

/** One thing happens to the campaign at a time, however fast the GM taps. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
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
    opened.places.some((place) => place.id === id) || (opened.hasMap && id?.startsWith('hex:'));
  batch(() => {
    if (opened.today !== last?.today) chosenDay.value = undefined;
    if (!kept(chosenPlace.value)) chosenPlace.value = undefined;
    overview.value = opened;
  });
}

function takeUp(id: string, storedRevision: number, opened: Overview): void {
  revision = storedRevision;
  batch(() => {
    if (id !== openId.value) chosenPlace.value = chosenDay.value = undefined;
    openId.value = id;
    undos.value = [];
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
      const opened = await open(typeof result === 'string' ? result : result.text).catch((error: unknown) => {
        // The GM typed into a form, not a file, so a line number would not help.
        throw new Error(messageOf(error).replace(/^campaign\.yaml:\d+: /, ''));
      });
      const newer = await save(opened);
      if (!newer) {
        if (opened.text !== before)
          undos.value = [...undos.value.slice(1 - MOST_UNDOS), { label, text: before }];
        show(opened);
        return result;
      }
      await openSaved(newer);
    }
  });
}

export function undo(): Promise<void> {
  return inTurn(async () => {
    const last = undos.value.at(-1);
    if (!last) return;
    const opened = await sharedEngine().open(last.text);
    const newer = await save(opened);
    if (newer) {
      await openSaved(newer);
      throw new Error('Another tab has changed this campaign since, so there is nothing here to undo.');
    }
    undos.value = undos.value.slice(0, -1);
    show(opened);
    tell(`Undone: ${last.label}.`);
  });
}

/** Opens a text as a campaign of its own, beside the others. */
export function addCampaign(text: string, fileName?: string): Promise<void> {
  return inTurn(async () => {
    const opened = await sharedEngine().open(text, fileName);
    takeUp(randomId(), 0, opened);
    await save(opened);
    // Asks the browser not to clear the store when the disk runs low.
    if (isSecureContext) void navigator.storage.persist();
  });
}

export function switchTo(saved: Saved): Promise<void> {
  return inTurn(async () => {
    const latest =
      (await saveAfter(saved.revision, { ...saved, usedAt: Date.now() }).catch(() => undefined)) ?? saved;
    await openSaved(latest);
  });
}

async function openLatest(): Promise<void> {
  const [latest] = await listSaved().catch(() => []);
  try {
    if (latest) return await openSaved(latest);
  } catch (error) {
    tell(`${messageOf(error)} The campaign is still saved: you can download it under Campaigns.`, 'problem');
  }
  takeUp(latest ? randomId() : EXAMPLE_ID, 0, await sharedEngine().open());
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
