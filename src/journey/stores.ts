/** Food and water, in days for the whole company. All of it is a house rule. */
import type { Weather } from '../weather/weather.ts';
import { type Outcome, type Turn, write } from './logbook.ts';
import { forget, notice, type TravellerState } from './traveller.ts';

export interface Stores {
  foodDays: number;
  waterDays: number;
}

const LOW_DAYS = 3;
/** A traveller who has been held in port or town this long in all gives up, so that every journey ends. */
const MOST_WAITING_DAYS = 300;
const THIRSTY_C = 35;
const THIRSTY_RATION = 1.5;
/** Rain enough to catch a day's water. */
const CATCH_MM = 10;

type Meal = Turn & { readonly state: TravellerState };

/** Serves out a day's rations. Gives the reason to give up, if there were none to serve. */
function serve(turn: Meal, { highC, precipitationMm }: Weather, waterAtHand: boolean): string | undefined {
  const { state } = turn;
  const drunk = waterAtHand || precipitationMm >= CATCH_MM ? 0 : highC >= THIRSTY_C ? THIRSTY_RATION : 1;
  if (state.foodDays === 0) return 'There is no food left';
  if (state.waterDays === 0 && drunk > 0) return 'There is no water left';
  state.foodDays = Math.max(0, state.foodDays - 1);
  state.waterDays = Math.max(0, state.waterDays - drunk);
  const thirsty = !waterAtHand && state.waterDays < state.foodDays;
  const [what, days] = thirsty ? ['water', state.waterDays] : ['food', state.foodDays];
  if (days > LOW_DAYS) forget(state, 'stores');
  else if (days === 0) write(turn, 'stores', `The last of the ${what} is gone.`);
  else if (notice(state, 'stores'))
    write(turn, 'stores', `Stores are low: ${what} for ${days} more ${days === 1 ? 'day' : 'days'}.`);
  return undefined;
}

/** A day's stores, for a traveller with `marks` marks in all. With no `weather`, it is in port or town, and uses none. */
export function provision(
  turn: Meal,
  marks: number,
  weather: Weather | undefined,
  waterAtHand = false,
): Outcome | undefined {
  const { state } = turn;
  const bound = state.passed < marks;
  const weary = !weather && bound && ++state.waitedDays > MOST_WAITING_DAYS;
  const reason = weather
    ? serve(turn, weather, waterAtHand)
    : weary
      ? `${MOST_WAITING_DAYS} days have gone in waiting`
      : undefined;
  if (reason === undefined || !bound) return undefined;
  state.passed = marks;
  write(turn, 'end', `${reason}, and the journey is given up.`);
  return 'gave-up';
}
