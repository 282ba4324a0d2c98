/** What the Map view remembers while the GM is in another. */
import { computed, signal } from '@preact/signals';
import { OFF_MAP, parseHex, type HexGrid } from '../../../map/grid.ts';
import type { Edited, Editor } from '../../engine/client.ts';
import { change } from '../../store/campaigns.ts';
import { tell } from '../../store/notices.ts';
import { campaign, choosePlace, chosenPlace, day, openId } from '../../store/state.ts';
import type { Facts } from './engine.ts';
import type { Layer } from './frame.ts';
import type { Drawn } from './use-frame.ts';

/** What each part of the view is given. */
export interface Mapped {
  readonly facts: Facts;
  readonly map: HexGrid;
}

export const layers = signal<readonly Layer[]>(['cloud', 'rain', 'wind', 'storms']);

/** The frame that is on the screen. */
export const drawn = signal<Drawn>();

/** Where the slider was put. It is forgotten when the campaign, its clock or the chosen day changes. */
const slid = signal<{ on: string; hours: number }>();
const occasion = computed(() => [openId.value, day.value, campaign.value.hour].join());

/** Hours from the start of the chosen day: noon, or the hour at which play stopped, until the GM slides it. */
export const hours = computed(() => {
  const { today, hour, hoursPerDay } = campaign.value;
  if (slid.value?.on === occasion.value) return slid.value.hours;
  return (day.value === today && Math.floor(hour)) || Math.floor(hoursPerDay / 2);
});

export function slideTo(hoursOn: number): void {
  slid.value = { on: occasion.value, hours: hoursOn };
}

export const moment = computed(() => {
  const { hoursPerDay } = campaign.value;
  const [shownDay, hour] = [day.value + Math.floor(hours.value / hoursPerDay), hours.value % hoursPerDay];
  return { day: shownDay, hour, time: shownDay + hour / hoursPerDay };
});

/** Undefined for a place that is not on the map. */
export function chosenHex({ facts, map }: Mapped): number | undefined {
  const id = chosenPlace.value;
  if (id === undefined || id === campaign.value.places[0]?.id) return facts.homeHex;
  const numbers = parseHex(id.replace('hex:', ''));
  const hex = numbers ? map.indexOf(...numbers) : facts.places.find((place) => place.id === id)?.hex;
  return hex === OFF_MAP ? undefined : hex;
}

/** A hex with a place in it stands for that place. */
export function chooseHex({ facts, map }: Mapped, hex: number): void {
  if (hex === OFF_MAP) return;
  const place = facts.places.find((each) => each.hex === hex);
  choosePlace(
    hex === facts.homeHex ? undefined : (place?.id ?? `hex:${map.columnOf(hex)}.${map.rowOf(hex)}`),
  );
}

/** A change that may move ships and parties out of its way, of which the GM is then told. */
export async function changeGround(
  label: string,
  edit: (editor: Editor) => Promise<Edited<{ notes: readonly string[] }>>,
): Promise<void> {
  const { notes } = await change(label, edit);
  if (notes.length > 0) tell(notes.join(' '), 'problem');
}
