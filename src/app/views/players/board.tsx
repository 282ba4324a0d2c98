import { SkyIcon } from '../../ui/drawings.tsx';
import './players.css';
import type { PlayersSheet } from './sheet.ts';

export function Board({ sheet: { place, today, ahead } }: { sheet: PlayersSheet }) {
  return (
    <div class="board">
      <section aria-label="Today" aria-live="polite">
        <h2>{place}</h2>
        <p class="board-date">{today.date}</p>
        <SkyIcon sky={today.sky} />
        <p class="board-words">{today.words}</p>
        <p class="faint">
          {today.temperature} · {today.wind}
        </p>
      </section>
      <section>
        <h2>What the weather-wise expect</h2>
        <ol>
          {ahead.map(({ date, sky, temperature, words }) => (
            <li key={date}>
              <b>{date}</b>
              <SkyIcon sky={sky} />
              <span>{temperature}</span>
              <span class="faint small">{words}</span>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
