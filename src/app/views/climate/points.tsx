import { useRef, useState } from 'preact/hooks';
import type { CurveKey, EightPoints } from '../../../climate/restate.ts';
import { at } from '../../../core/lists.ts';
import { clamp, lerp } from '../../../core/maths.ts';
import type { Measures } from '../../../core/measures.ts';
import { Toggles } from '../../ui/fields.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { dialsIn, POINT_NAMES, settle, type Dial } from './curves.ts';

const NAMES = Object.values(POINT_NAMES);
const SEASON_NAMES = ['Winter', 'Spring', 'Summer', 'Autumn'];
const KEY_STEPS: Partial<Record<string, number>> = {
  ...{ ArrowUp: 1, ArrowRight: 1, PageUp: 5 },
  ...{ ArrowDown: -1, ArrowLeft: -1, PageDown: -5 },
};
const OTHER_END: Partial<Record<CurveKey, CurveKey>> = { highC: 'lowC', lowC: 'highC' };

type Scale = readonly [foot: number, top: number];

const scaleFor = ({ limits, margin }: Dial, values: readonly number[]): Scale => [
  Math.max(limits[0], Math.min(...values) - margin),
  Math.min(limits[1], Math.max(...values) + margin),
];

interface Props {
  readonly points: EightPoints;
  readonly months: readonly string[];
  readonly measures: Measures;
  readonly onMove: (key: CurveKey, eighth: number, value: number) => void;
}

/** The eight points of the year, to drag or to move with the arrow keys. */
export function Points({ points, months, measures, onMove }: Props) {
  const [key, setKey] = useState<CurveKey>('highC');
  /** While a point is held, the scale stands still. */
  const [held, setHeld] = useState<{ scale: Scale; fromY: number; from: number }>();
  const plot = useRef<HTMLDivElement>(null);
  const dials = dialsIn(measures);
  const dial = dials.find(({ id }) => id === key) ?? at(dials, 0);
  const [values, otherEnd] = [points[key], OTHER_END[key]];
  const others = otherEnd ? points[otherEnd] : [];
  const scale = held?.scale ?? scaleFor(dial, [...values, ...others]);
  const [foot, top] = scale;
  const yOf = (value: number) => (100 * (top - value)) / (top - foot);
  // The line runs on past both edges, since the year is a circle.
  const line = (eight: readonly number[]) =>
    [at(eight, 7), ...eight, at(eight, 0)].map((value, index) => `${index - 0.5},${yOf(value)}`).join(' ');

  function move(eighth: number, value: number) {
    const settled = settle(dial, value);
    if (settled !== values[eighth]) onMove(key, eighth, settled);
  }
  function drag(eighth: number, { clientY }: PointerEvent) {
    if (!held || !plot.current) return;
    const raised = (held.fromY - clientY) / plot.current.clientHeight;
    move(eighth, clamp(held.from + lerp(0, top - foot, raised), foot, top));
  }
  function press(eighth: number, event: KeyboardEvent) {
    const steps = KEY_STEPS[event.key];
    if (steps === undefined) return;
    event.preventDefault();
    move(eighth, at(values, eighth) + steps * dial.step);
  }

  return (
    <Sheet title="The eight points of the year" class="climate-points">
      <Toggles label="What to shape" choices={dials} value={key} onChange={setKey} />
      <p class="faint small">{dial.help}. Drag a point, or use the arrow keys.</p>
      <div ref={plot} class={`climate-plot climate-${key}`}>
        <svg viewBox="0 0 8 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="climate-rules" d={values.map((_, eighth) => `M${eighth + 0.5} 0v100`).join('')} />
          {otherEnd && <polyline class="climate-other" points={line(others)} />}
          <polyline points={line(values)} />
        </svg>
        {values.map((value, eighth) => (
          <span
            key={eighth}
            role="slider"
            tabIndex={0}
            aria-label={`${dial.name}, ${at(NAMES, eighth).toLowerCase()}`}
            aria-orientation="vertical"
            aria-valuemin={dial.limits[0]}
            aria-valuemax={dial.limits[1]}
            aria-valuenow={value}
            aria-valuetext={dial.text(value)}
            title={`${at(NAMES, eighth)}, in ${at(months, eighth)}`}
            style={{ left: `${(eighth + 0.5) * 12.5}%`, top: `${yOf(value)}%` }}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              setHeld({ scale, fromY: event.clientY, from: value });
            }}
            onPointerMove={(event) => drag(eighth, event)}
            onLostPointerCapture={() => setHeld(undefined)}
            onKeyDown={(event) => press(eighth, event)}
          >
            <b>{dial.text(value)}</b>
          </span>
        ))}
      </div>
      <ol class="climate-labels" aria-hidden="true">
        {months.map((month, eighth) => (
          <li key={eighth}>
            <span class="faint">{month.slice(0, 3)}</span>
            {SEASON_NAMES[eighth / 2]}
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
