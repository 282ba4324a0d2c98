import { campaign, choosePlace, chosenPlace } from '../store/state.ts';

/** Picks the place that every view is about. `shown` names a hex that was picked on the map. */
export function PlacePicker({ shown }: { shown?: string }) {
  const { places } = campaign.value;
  const id = chosenPlace.value ?? places[0]?.id ?? '';
  const choices = places.some((place) => place.id === id) ? places : [...places, { id, name: shown ?? id }];
  return (
    <select
      class="place-picker"
      aria-label="Place"
      value={id}
      onChange={(event) => choosePlace(event.currentTarget.value)}
    >
      {choices.map((place) => (
        <option key={place.id} value={place.id}>
          {place.name}
        </option>
      ))}
    </select>
  );
}
