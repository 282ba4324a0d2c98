/** Weather of the GM's own, such as ash fall. */
import { InputError, within } from '../core/errors.ts';
import { keyOf, mix, unit } from '../core/hash.ts';
import { slugOf } from '../core/names.ts';
import { dayTest, type ConditionContext, type DayScene } from './condition.ts';
import { MOST_OWN_WEATHER_DAYS, type EffectsSpec, type OwnWeatherSpec } from './spec.ts';

export interface OwnWeather {
  /** Adds the GM's events to the day's, in place. Call it below the pins. */
  addTo(scene: DayScene): void;
  /** By event id, the sentences that the GM wrote for it. */
  readonly words: ReadonlyMap<string, readonly string[]>;
}

/** The chance is keyed on the day alone, so a volcano's ash reaches all its neighbours together. */
function comesTest(
  spec: OwnWeatherSpec,
  context: ConditionContext,
  key: number,
): (scene: DayScene) => boolean {
  const { chancePct = 0, days = 1, when = {} } = spec;
  if (!(days >= 1 && days <= MOST_OWN_WEATHER_DAYS))
    throw new InputError(`it cannot last ${days} days. Give 1 to ${MOST_OWN_WEATHER_DAYS}.`, ['days']);
  const fits = within(['when'], () => dayTest(when, context));
  return (scene) => {
    for (let ago = 0; ago < days; ago++)
      if (unit(mix(key, scene.day - ago)) * 100 < chancePct) return fits(scene);
    return false;
  };
}

/** Undefined if the GM has none, so that other campaigns pay nothing for it. */
export function createOwnWeather(
  spec: EffectsSpec | undefined,
  context: ConditionContext & { readonly seed: number },
): OwnWeather | undefined {
  if (typeof spec !== 'object' || !spec.weather?.length) return undefined;
  const kinds = spec.weather.map((kind, index) => {
    const id = slugOf(kind.name);
    const key = mix(context.seed, keyOf(`own-weather:${id}`));
    return {
      id,
      words: kind.words ?? [],
      comes: within(['weather', index], () => comesTest(kind, context, key)),
    };
  });
  return {
    addTo(scene) {
      const { weather } = scene;
      for (const { id, comes } of kinds)
        if (comes(scene) && !weather.events.includes(id)) weather.events = [...weather.events, id];
    },
    words: new Map(kinds.map(({ id, words }) => [id, words])),
  };
}
