import { useState } from 'preact/hooks';
import { times } from '../../../core/lists.ts';
import type { Wanted } from './next-die.ts';

/** A die with more sides than this is typed, unless it is a d%. */
const MOST_BUTTONS = 30;

/** Where each face of a d6 has its pips, as places in a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Pips({ face }: { face: number }) {
  return (
    <svg viewBox="-1 -1 4 4" aria-hidden="true">
      {PIPS[face - 1]?.map((place) => (
        <circle key={place} cx={place % 3} cy={Math.floor(place / 3)} r={0.36} fill="currentColor" />
      ))}
    </svg>
  );
}

/** Two d10: the tens, then the units. 00 and 0 make a hundred. */
function Percentile({ onFace }: { onFace: (face: number) => void }) {
  const [tens, setTens] = useState<number>();
  function tap(digit: number) {
    setTens(tens === undefined ? digit * 10 : undefined);
    if (tens !== undefined) onFace(tens + digit || 100);
  }
  return (
    <>
      <p class="row faint">
        {tens === undefined ? 'First the tens.' : `${tens || '00'}, and now the units.`}
        {tens !== undefined && <button onClick={() => setTens(undefined)}>Change the tens</button>}
      </p>
      <div class="dice-pad" role="group" aria-label="Faces">
        {times(10, (digit) => (
          <button key={digit} onClick={() => tap(digit)}>
            {tens === undefined ? `${digit}0` : digit}
          </button>
        ))}
      </div>
    </>
  );
}

/** The faces of the die that the rule wants next. */
export function Pad({ wanted, onFace }: { wanted: Wanted; onFace: (face: number) => void }) {
  const { sides } = wanted;
  if (sides === 100) return <Percentile onFace={onFace} />;
  if (sides > MOST_BUTTONS) return <p class="faint">Type its number below.</p>;
  return (
    <div class={sides === 6 ? 'dice-pad dice-six' : 'dice-pad'} role="group" aria-label="Faces">
      {times(sides, (index) => (
        <button key={index} aria-label={String(index + 1)} onClick={() => onFace(index + 1)}>
          {sides === 6 ? <Pips face={index + 1} /> : index + 1}
        </button>
      ))}
    </div>
  );
}
