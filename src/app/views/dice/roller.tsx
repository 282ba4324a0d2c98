import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { times } from '../../../core/lists.ts';
import { capital } from '../../../core/text.ts';
import { sharedEngine, type Engine } from '../../engine/client.ts';
import { useAnswer } from '../../engine/answer.ts';
import { freshKey } from '../../store/random.ts';
import { SkyIcon } from '../../ui/drawings.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useKeys } from '../../ui/keys.ts';
import { LineForm } from '../../ui/line-form.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Steps } from '../../ui/steps.tsx';
import type { Hand, Working } from './engine.ts';
import type { Wanted } from './next-die.ts';
import { Pad } from './pad.tsx';

const EMPTY: Hand = { faces: [] };

function Throw({ wanted, optional }: { wanted: Wanted; optional: boolean }) {
  const { label, sides, count, given } = wanted;
  return (
    <div class="dice-throw" aria-live="polite">
      <div class="row">
        <h2>
          {optional ? 'If you like, roll' : 'Roll'}{' '}
          <span>
            {count > 1 && count}d{sides === 100 ? '%' : sides}
          </span>
        </h2>
        {count > 1 &&
          times(count, (nth) => (
            <span key={nth} class={nth < given.length ? 'face own' : 'face'}>
              {given[nth] ?? '·'}
            </span>
          ))}
      </div>
      <p>{capital(label)}</p>
    </div>
  );
}

interface Props {
  readonly work: (engine: Engine, hand: Hand) => Promise<Working>;
  /** Whatever `work` depends on, besides the dice. */
  readonly inputs: readonly unknown[];
  /** What can be done with a finished roll. */
  readonly actions?: (hand: Hand) => ComponentChildren;
}

/** Takes the GM's dice one at a time, and shows the working as far as they reach. */
export function Roller({ work, inputs, actions }: Props) {
  const [hand, setHand] = useState(EMPTY);
  const panel = useRef<HTMLDivElement>(null);
  const { value, error } = useAnswer(
    async (engine) => ({ hand, ...(await work(engine, hand)) }),
    [hand, ...inputs],
  );
  const { steps = [], wanted, outcome } = value ?? {};
  const started = hand.faces.length > 0 || hand.restKey !== undefined;
  const rollRest = () => setHand({ ...hand, restKey: freshKey() });
  const takeBack = () =>
    setHand({ faces: hand.restKey === undefined ? hand.faces.slice(0, -1) : hand.faces });
  const add = (face: number) => setHand(({ faces }) => ({ faces: [...faces, face] }));

  /** A digit is a face here, and not a view. A die with larger numbers takes it in the box. */
  function type(digit: number, { sides }: Wanted) {
    const box = panel.current?.querySelector('input');
    if (sides < 10) {
      if (digit >= 1 && digit <= sides) add(digit);
    } else if (box) {
      box.value += String(digit);
      box.focus();
    }
  }
  const digits = wanted ? times(10, (digit) => [digit, () => type(digit, wanted)] as const) : [];
  useKeys({ Backspace: takeBack, r: rollRest, ...Object.fromEntries(digits) });

  async function addTyped(faces: string) {
    if (!/^[\d\s,;+]*$/.test(faces)) throw new Error('Type the faces as numbers, such as 4 2 17.');
    const longer = { faces: [...hand.faces, ...(faces.match(/\d+/g) ?? []).map(Number)] };
    await work(sharedEngine().engine, longer);
    setHand(longer);
  }

  return (
    <div ref={panel} class="dice-roller">
      <section class="sheet stack" aria-label="Your dice">
        {value && outcome && (
          <div class="stack dice-outcome" role="status">
            <h2>Result</h2>
            {outcome.sky && (
              <p class="row">
                <SkyIcon sky={outcome.sky} /> {outcome.figures}
              </p>
            )}
            <p class="dice-words">{outcome.text}</p>
          </div>
        )}
        {value && outcome && actions?.(value.hand)}
        {wanted && (
          <>
            <Throw wanted={wanted} optional={outcome !== undefined} />
            <Pad wanted={wanted} onFace={add} />
          </>
        )}
        <Problem text={error} />
        {(started || wanted) && (
          <div class="row dice-tools">
            {wanted && !outcome && (
              <button aria-keyshortcuts="r" onClick={rollRest}>
                {started ? 'Roll the rest' : 'Roll for me'}
              </button>
            )}
            <button class="quiet" aria-keyshortcuts="Backspace" disabled={!started} onClick={takeBack}>
              Take back
            </button>
            <button class="quiet" disabled={!started} onClick={() => setHand(EMPTY)}>
              Start again
            </button>
          </div>
        )}
        {wanted && (
          <LineForm label="Or type several, in order" placeholder="4 2 17" submit="Add" onSubmit={addTyped} />
        )}
      </section>
      <Sheet title="Step by step">
        {steps.length > 0 ? (
          <Steps steps={steps} />
        ) : (
          <p class="faint">The working is written here as you roll.</p>
        )}
      </Sheet>
    </div>
  );
}
