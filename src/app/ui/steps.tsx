import type { Step } from '../../core/dice.ts';
import { campaign } from '../store/state.ts';

/** A rule's working. The GM's own dice are drawn dark. */
export function Steps({ steps }: { steps: readonly Step[] }) {
  const foreign = campaign.value.units === 'imperial' && steps.some(({ text }) => /°C|km\/h/.test(text));
  return (
    <>
      <ol class="steps">
        {steps.map(({ text, dice }, index) => (
          <li key={index} class={dice && 'throw'}>
            {dice ? `${text} (d${dice.sides})` : text}
            {dice?.faces.map((face, nth) => (
              <span key={nth} class={dice.own ? 'face own' : 'face'}>
                {face}
              </span>
            ))}
          </li>
        ))}
      </ol>
      {foreign && (
        <p class="faint small">The rules work in °C and km/h. The result is turned into your units.</p>
      )}
    </>
  );
}
