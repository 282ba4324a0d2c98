/** The effects that a place's weather brings, under the campaign's own rules. */
import { yearOf } from '../../calendar/period.ts';
import { times } from '../../core/lists.ts';
import type { Site } from '../../map/site.ts';
import type { World } from '../../world/world.ts';
import { glossesOf } from '../almanac/glosses.ts';

/** Weather is sampled for this many days, over at least one whole year. */
const SAMPLED_DAYS = 1500;
/** Not the campaign's own weather, which a sheet left on the table would give away. */
const SAMPLE_DRAW = -2;
/** About what a paragraph's last line leaves empty. */
const SLACK_LETTERS = 25;

/** One of each kind, the commonest first. */
export function usualEffects(world: World, site: Site, day: number): string[] {
  const sample = world.otherDraw(SAMPLE_DRAW);
  const stride = Math.ceil(yearOf(world.calendar, day).days / SAMPLED_DAYS);
  return glossesOf(times(SAMPLED_DAYS, (index) => sample.day(day + index * stride, site).effects).flat());
}

export function effectsHtml(glosses: readonly string[], letters: number): string {
  let used = 0;
  const shown = glosses.filter((gloss) => (used += gloss.length + SLACK_LETTERS) <= letters);
  const title = shown.length < glosses.length ? 'The commonest effects here' : 'Effects here';
  return shown.length > 0
    ? `<section><h2>${title}</h2><div class="glosses">${shown.sort().join('\n')}</div></section>`
    : '';
}
