import { useState } from 'preact/hooks';
import type { Line } from './lines.ts';

const AT_A_TIME = 40;

export function Logbook({ lines }: { lines: readonly Line[] }) {
  const [most, setMost] = useState(AT_A_TIME);
  return (
    <>
      <ol class="journeys-log">
        {lines.slice(0, most).map(({ date, hour, where, run, text, stop }, index) => (
          <li key={index} class={stop ? 'journeys-notable' : undefined}>
            <b>{date}</b>
            <span class="faint">{hour}</span>
            <span class="faint">{where}</span>
            <p>{text}</p>
            <span class="number">{run}</span>
          </li>
        ))}
      </ol>
      {lines.length > most && <button onClick={() => setMost(most + 2 * AT_A_TIME)}>Show more</button>}
    </>
  );
}
