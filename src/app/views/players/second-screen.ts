/** Keeps the players' window in step with the campaign, whichever view the GM is on. */
import { effect, signal } from '@preact/signals';
import { sharedEngine } from '../../engine/client.ts';
import { attempt } from '../../store/notices.ts';
import { overview } from '../../store/state.ts';
import { hashOf, type PlayersSheet } from './sheet.ts';

/** Chosen by itself, so that the GM can look at other places without the players seeing them. */
export const playersPlace = signal<string>();

let screen: Window | null = null;

export const linkTo = (sheet: PlayersSheet): string => new URL(hashOf(sheet), location.href).href;

/** The chosen place, if the open campaign has it. */
export const placeShown = (): string | undefined =>
  overview.value?.places.find(({ id }) => id === playersPlace.value)?.id;

export function openSecondScreen(sheet: PlayersSheet): void {
  screen = open(linkTo(sheet), 'weatherglass-players', 'popup,width=1100,height=760');
}

effect(() => {
  const place = placeShown();
  if (screen?.closed === false)
    attempt(
      sharedEngine()
        .engine.players.sheet(place)
        .then((sheet) => screen?.location.replace(linkTo(sheet))),
    );
});
