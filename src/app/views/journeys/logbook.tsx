import { useFew } from '../../ui/few.tsx';
import type { Line } from './lines.ts';

export function Logbook({ lines }: { lines: readonly Line[] }) {
  const [shown, more] = useFew(lines, 40);
  return (
    <>
      <ol class="journeys-log">
        {shown.map(({ date, hour, where, run, text, stop }, index) => (
          <li key={index} class={stop ? 'journeys-notable' : undefined}>
            <b>{date}</b>
            <span class="faint">{hour}</span>
            <span class="faint">{where}</span>
            <p>{text}</p>
            <span class="number">{run}</span>
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}
