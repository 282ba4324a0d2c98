/** What the whole app shares. */
import { computed, signal } from '@preact/signals';
import type { Opened } from '../engine/client.ts';
import { recall, remember } from './preferences.ts';

export const EXAMPLE_ID = 'example';

/** What the open campaign is saved as. */
export const openId = signal(EXAMPLE_ID);

export const isExample = (): boolean => openId.value === EXAMPLE_ID;

/** The open campaign; undefined only until the first one opens. */
export const overview = signal<Opened>();

/** For views, which are shown only once a campaign is open. */
export const campaign = computed(() => {
  if (!overview.value) throw new Error('no campaign is open');
  return overview.value;
});

/** The id of the place, hex, ship or party that the GM has picked; undefined for home. */
export const picked = signal<string>();

/** Players are given its name in place of its hex, which a party that is lost must not learn. */
export const travellerOf = (id: string | undefined) =>
  campaign.value.travellers.find((each) => each.id === id);

/** The place or hex that a pick stands for now. */
export function placeOf(id: string | undefined): string | undefined {
  const traveller = travellerOf(id);
  return traveller ? traveller.place : id;
}

export const chosenPlace = computed(() => placeOf(picked.value));

/** The day that the GM is looking at; undefined for today. */
export const chosenDay = signal<number>();

export const day = computed(() => chosenDay.value ?? campaign.value.today);

export function choosePlace(id: string | undefined): void {
  picked.value = id;
  remember(`place-${openId.value}`, id);
}

/** Looks at today, in the place that was last picked in the open campaign. */
export function lookAfresh(): void {
  picked.value = recall(`place-${openId.value}`);
  chosenDay.value = undefined;
}

export function chooseDay(dayNumber: number | undefined): void {
  chosenDay.value = dayNumber === campaign.value.today ? undefined : dayNumber;
}

/** Looks at wherever a ship or party is, from now on. */
export const follow = (name: string): void =>
  choosePlace(campaign.value.travellers.find((each) => each.name === name)?.id);
