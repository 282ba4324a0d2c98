/** What the whole app shares. */
import { computed, signal } from '@preact/signals';
import type { Overview } from '../engine/overview.ts';

/** The open campaign; undefined only until the first one opens. */
export const overview = signal<Overview>();

/** For views, which are shown only once a campaign is open. */
export const campaign = computed(() => {
  if (!overview.value) throw new Error('no campaign is open');
  return overview.value;
});

/** The id of the place or hex that the GM has picked; undefined for home. */
export const chosenPlace = signal<string>();

/** The day that the GM is looking at; undefined for today. */
export const chosenDay = signal<number>();

export const day = computed(() => chosenDay.value ?? campaign.value.today);

export function choosePlace(id: string | undefined): void {
  chosenPlace.value = id;
}

export function chooseDay(dayNumber: number | undefined): void {
  chosenDay.value = dayNumber === campaign.value.today ? undefined : dayNumber;
}
