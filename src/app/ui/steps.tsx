import type { Step } from '../../core/dice.ts';
import { unbroken } from './unbroken.ts';

/** A rule's working. The GM's own dice are drawn dark. */
export function Steps({ steps }: { steps: readonly Step[] }) {
  return (
    <ol class="steps">
      {steps.map(({ text, dice }, index) => (
        <li key={index} class={dice && 'throw'}>
          {dice ? `${text} (d${dice.sides})` : unbroken(text)}
          {dice?.faces.map((face, nth) => (
            <span key={nth} class={dice.own ? 'face own' : 'face'}>
              {face}
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
