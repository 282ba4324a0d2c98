/** Moving the campaign on, and what came of it. */
import type { ComponentChildren } from 'preact';
import { samePieces } from '../../engine/pieces.ts';
import { campaign, chooseDay, day } from '../../store/state.ts';
import { useKeys } from '../../ui/keys.ts';
import { makeToday, news, nextDay, nextWatch, skipTo } from './actions.ts';

/** Next day and next watch, with their keys. */
export function PlayButtons({ children }: { children?: ComponentChildren }) {
  useKeys({ n: nextDay, w: nextWatch });
  return (
    <div class="row">
      <button class="primary" aria-keyshortcuts="n" onClick={nextDay}>
        Next day <kbd aria-hidden="true">N</kbd>
      </button>
      <button aria-keyshortcuts="w" onClick={nextWatch}>
        Next watch <kbd aria-hidden="true">W</kbd>
      </button>
      {children}
    </div>
  );
}

/** A day further ahead than this can be skipped to, with nothing logged. */
const LONG_WAIT_DAYS = 30;

export function Clock() {
  const ahead = day.value - campaign.value.today;
  if (ahead === 0) return <PlayButtons />;
  return (
    <div class="row">
      <button class="primary" onClick={() => chooseDay(undefined)}>
        Back to today
      </button>
      <button onClick={() => makeToday(day.value)}>{ahead > 0 ? 'Play on to it' : 'Go back to it'}</button>
      {ahead > LONG_WAIT_DAYS && <button onClick={() => skipTo(day.value)}>Skip to it</button>}
    </div>
  );
}

const latestNews = () =>
  news.value && samePieces(news.value.of.pieces, campaign.value.pieces) ? news.value : undefined;

export function Stops() {
  const { stops = [] } = latestNews() ?? {};
  return stops.length === 0 ? null : (
    <p class="call" role="status">
      {stops.join(' ')} <a href="#/journeys">Give orders</a>
    </p>
  );
}

export function News() {
  const { lines = [] } = latestNews() ?? {};
  return lines.length === 0 ? null : (
    <section class="sheet small news" aria-label="Ships and parties">
      {lines.slice(-6).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </section>
  );
}
