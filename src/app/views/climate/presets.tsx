import { useState } from 'preact/hooks';
import type { Measures } from '../../../core/measures.ts';
import { useAnswer } from '../../engine/answer.ts';
import { useFew } from '../../ui/few.tsx';
import { TextField } from '../../ui/fields.tsx';
import type { Preset } from './engine.ts';

/** Every thumbnail has one scale, so that they can be compared. It is 12 wide and 100 high. */
const yOf = (c: number) => 55 - c * 1.2;
/** Of the square root, so that a monsoon fits and a steppe still shows. */
const RAIN_SCALE = 10;

function Thumbnail({ year }: Pick<Preset, 'year'>) {
  const highs = year.map(({ highC }, step) => `${step},${yOf(highC)}`);
  const lows = year.map(({ lowC }, step) => `${step},${yOf(lowC)}`);
  const bars = year
    .slice(0, -1)
    .map(({ precipitationMmPerDay: mm }, step) => `M${step} 100v${-Math.sqrt(mm) * RAIN_SCALE}h.75V100`);
  return (
    <svg viewBox="0 0 12 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={bars.join('')} fill="var(--water)" opacity="0.6" />
      <path d={`M0 ${yOf(0)}h12`} stroke="var(--rule)" vector-effect="non-scaling-stroke" />
      <polygon
        points={[...highs, ...lows.reverse()].join(' ')}
        fill="var(--warm)"
        stroke="var(--warm)"
        vector-effect="non-scaling-stroke"
      />
    </svg>
  );
}

interface Props {
  readonly chosen: string | undefined;
  readonly measures: Measures;
  readonly onChoose: (id: string) => void;
}

/** More than this would be a long way to tab through. */
const SHOWN_AT_FIRST = 24;

export function Presets({ chosen, measures: { temperature }, onChoose }: Props) {
  const [query, setQuery] = useState('');

  const { value: presets } = useAnswer((engine) => engine.climate.presets(query), [query]);
  const [shown, more] = useFew(presets ?? [], SHOWN_AT_FIRST);
  return (
    <>
      <TextField
        type="search"
        label="Find a climate"
        placeholder="cold coast, desert, Japan"
        onInput={setQuery}
      />
      {presets?.length === 0 && (
        <p role="status">Nothing fits all of those words. Try fewer, or a country.</p>
      )}
      <ul key={query} class="climate-presets" aria-label="Presets">
        {shown.map(({ id, name, country, description, year }) => (
          <li key={id}>
            <button class="quiet" aria-current={id === chosen} onClick={() => onChoose(id)}>
              <Thumbnail year={year} />
              <span>
                <b>{name}</b>
                {country && `, ${country}`}{' '}
                <span class="climate-extremes small">
                  {temperature.value(Math.min(...year.map(({ lowC }) => lowC)))} to{' '}
                  {temperature.value(Math.max(...year.map(({ highC }) => highC)))}°
                </span>
                <span class="faint small">{description}</span>
              </span>
            </button>
          </li>
        ))}
        {more && <li>{more}</li>}
      </ul>
    </>
  );
}
