/** Moving the campaign's clock, from any view. */
import { signal } from '@preact/signals';
import type { Stretch } from '../../../campaign/play.ts';
import { change, tellChanged } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { campaign, chooseDay } from '../../store/state.ts';

const WATCHES_A_DAY = 6;

/** What the ships and parties did in the last move, and the text that it left, so that stale news is not shown. */
export const news = signal<{ text: string; lines: readonly string[]; stops: readonly string[] }>();

export function advanceBy(stretch: Stretch, label = 'moving on'): void {
  attempt(
    change(label, (engine) => engine.play.advance(stretch)).then((advanced) => {
      news.value = advanced;
      chooseDay(undefined);
    }),
  );
}

export const nextDay = () => advanceBy({ days: 1 }, 'the next day');

export function nextWatch(): void {
  const { hour, hoursPerDay } = campaign.value;
  const watch = Math.ceil(hoursPerDay / WATCHES_A_DAY);
  advanceBy({ hours: Math.min(watch - (hour % watch), hoursPerDay - hour) }, 'the next watch');
}

/** Plays on to a later day, or takes today back to an earlier one. */
export function makeToday(day: number): void {
  const days = day - campaign.value.today;
  if (days > 0) advanceBy({ days });
  else
    attempt(
      change('going back', (engine) => engine.play.rewind(-days)).then(() =>
        tellChanged('Gone back. What was played since is forgotten.'),
      ),
    );
}

export function skipTo(day: number): void {
  const skipped = change('skipping ahead', (engine) => engine.settings.setToday(day));
  attempt(skipped.then(() => tellChanged('Skipped ahead. No day was logged, and no ship or party moved.')));
}
