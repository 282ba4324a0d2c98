/** Moving the campaign's clock, from any view. */
import { signal } from '@preact/signals';
import type { Stretch } from '../../../campaign/play.ts';
import type { Opened } from '../../engine/client.ts';
import { change, tellChanged } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { campaign, chooseDay } from '../../store/state.ts';

const WATCHES_A_DAY = 6;

/** What the ships and parties did in the last move, and the campaign as it left it, so that stale news is not shown. */
export const news = signal<{ of: Opened; lines: readonly string[]; stops: readonly string[] }>();

/** `stretch` is asked for in its turn, since taps before this one may still be moving the clock. */
export function advanceBy(stretch: () => Stretch, label = 'moving on'): void {
  attempt(
    change(label, (editor) => editor.play.advance(stretch())).then((advanced) => {
      news.value = { ...advanced, of: campaign.value };
      chooseDay(undefined);
    }),
  );
}

function restOfWatch(): Stretch {
  const { hour, hoursPerDay } = campaign.value;
  const watch = Math.ceil(hoursPerDay / WATCHES_A_DAY);
  return { hours: Math.min(watch - (hour % watch), hoursPerDay - hour) };
}

export const nextDay = () => advanceBy(() => ({ days: 1 }), 'the next day');

export const nextWatch = () => advanceBy(restOfWatch, 'the next watch');

/** Plays on to a later day, or takes today back to an earlier one. */
export function makeToday(day: number): void {
  // A second tap finds no days left between.
  const daysUntil = () => day - campaign.value.today;
  if (daysUntil() > 0) advanceBy(() => ({ days: daysUntil() }));
  else
    attempt(
      change('going back', (editor) => editor.play.rewind(-daysUntil())).then(() =>
        tellChanged('Gone back. What was played since is forgotten.'),
      ),
    );
}

export function skipTo(day: number): void {
  const skipped = change('skipping ahead', (editor) => editor.settings.setToday(day));
  attempt(skipped.then(() => tellChanged('Skipped ahead. No day was logged, and no ship or party moved.')));
}
