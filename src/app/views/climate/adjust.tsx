import type { Adjustments } from '../../../climate/spec.ts';
import { round, round2 } from '../../../core/maths.ts';
import type { Measures } from '../../../core/measures.ts';
import { Check } from '../../ui/fields.tsx';
import { metricOf } from '../../ui/metric.ts';
import { Sheet } from '../../ui/sheet.tsx';

interface Props {
  readonly spec: Adjustments;
  readonly measures: Measures;
  readonly onChange: (change: Adjustments) => void;
}

export function Adjust({ spec, measures: { temperature }, onChange }: Props) {
  const degreeC = metricOf(temperature, 1) - metricOf(temperature, 0);
  const mostDegrees = round(20 / degreeC);
  const percent = { unit: '%', size: 1, step: 10 };
  const sliders = [
    {
      key: 'warmerC',
      name: 'Warmth',
      words: ['colder', 'warmer'],
      range: [-mostDegrees, mostDegrees],
      unit: ` ${temperature.unit}`,
      size: degreeC,
      step: 1,
    },
    { key: 'wetterPct', name: 'Rain', words: ['drier', 'wetter'], range: [-100, 200], ...percent },
    { key: 'windierPct', name: 'Wind', words: ['calmer', 'windier'], range: [-80, 160], ...percent },
    { key: 'stormierPct', name: 'Storms', words: ['fewer', 'more'], range: [-100, 400], ...percent },
  ] as const;
  return (
    <Sheet title="Adjust it">
      <div class="columns climate-adjust">
        {sliders.map(({ key, name, words, range, unit, size, step }) => {
          const value = round((spec[key] ?? 0) / size);
          const said = value === 0 ? 'as it is' : `${Math.abs(value)}${unit} ${words[value > 0 ? 1 : 0]}`;
          return (
            <label key={key}>
              <b class="small">{name}</b> <span class={value === 0 ? 'faint small' : 'small'}>{said}</span>
              <input
                type="range"
                aria-label={name}
                aria-valuetext={said}
                {...{ min: range[0], max: range[1], step, value }}
                onInput={(event) =>
                  onChange({ [key]: round2(event.currentTarget.valueAsNumber * size) || undefined })
                }
              />
            </label>
          );
        })}
      </div>
      <Check
        label="In the other hemisphere, with the seasons reversed"
        value={spec.hemisphere !== undefined}
        onChange={(on) => onChange({ hemisphere: on ? 'other' : undefined })}
      />
    </Sheet>
  );
}
