import { campaign, choosePlace, picked } from '../store/state.ts';

const optionsOf = (choices: readonly { id: string; name: string }[]) =>
  choices.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

/** Picks the place that every view is about. `shown` names a hex that was picked on the map. */
export function PlacePicker({ shown }: { shown?: string }) {
  const { places, travellers } = campaign.value;
  const id = picked.value ?? places[0]?.id ?? '';
  const listed = [...places, ...travellers].some((each) => each.id === id);
  return (
    <select
      class="place-picker"
      aria-label="Place"
      value={id}
      onChange={(event) => choosePlace(event.currentTarget.value)}
    >
      {travellers.length > 0 && <optgroup label="Ships and parties">{optionsOf(travellers)}</optgroup>}
      {optionsOf(listed ? places : [{ id, name: shown ?? id }, ...places])}
    </select>
  );
}
