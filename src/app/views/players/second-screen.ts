/** Keeps the players' window in step with one campaign, whichever view the GM is on, and after a reload. */
import { effect, signal } from '@preact/signals';
import { sharedEngine, type Engine } from '../../engine/client.ts';
import { attempt } from '../../store/notices.ts';
import { campaign, openId, overview, placeOf, travellerOf } from '../../store/state.ts';
import { PLAYERS_WINDOW } from './link.ts';
import { hashOf, type PlayersSheet } from './sheet.ts';

/** A campaign, and a place, ship or party in it. It is apart from the GM's own pick, so they can look elsewhere unseen. */
export interface Subject {
  readonly campaignId: string;
  readonly pick: string;
}

/** Undefined until this tab opens the window. A tab keeps its name through a reload, even with its stores refused. */
export const onScreen = signal(
  window.name.startsWith(`${PLAYERS_WINDOW} `)
    ? (JSON.parse(window.name.slice(PLAYERS_WINDOW.length)) as Subject)
    : undefined,
);

const channel = new BroadcastChannel(PLAYERS_WINDOW);

export const linkTo = (sheet: PlayersSheet): string => new URL(hashOf(sheet), location.href).href;

export const pickable = () => [...campaign.value.places, ...campaign.value.travellers];

export async function sheetFor(engine: Engine, pick: string): Promise<PlayersSheet> {
  const sheet = await engine.players.sheet(placeOf(pick));
  return { ...sheet, place: travellerOf(pick)?.name ?? sheet.place };
}

export function putOnScreen(pick: string): void {
  onScreen.value = { campaignId: openId.value, pick };
  window.name = `${PLAYERS_WINDOW} ${JSON.stringify(onScreen.value)}`;
}

export function openSecondScreen(sheet: PlayersSheet, pick: string): void {
  open(linkTo(sheet), PLAYERS_WINDOW, 'popup,width=1100,height=760');
  putOnScreen(pick);
}

// While another campaign is open, or its subject is gone, the window stays as it was.
effect(() => {
  const { campaignId, pick } = onScreen.value ?? {};
  if (!overview.value || campaignId !== openId.value) return;
  const subject = pickable().find(({ id }) => id === pick);
  if (subject)
    attempt(sheetFor(sharedEngine().engine, subject.id).then((sheet) => channel.postMessage(hashOf(sheet))));
});
