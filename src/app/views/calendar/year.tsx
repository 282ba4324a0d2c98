import { useEffect, useRef, useState } from 'preact/hooks';
import { temperaturePhrase, windPhrase } from '../../../report/forecast/phrases.ts';
import type { Measures } from '../../../core/measures.ts';
import { SKY_LABELS } from '../../../words/sky.ts';
import { attempt } from '../../store/notices.ts';
import { campaign } from '../../store/state.ts';
import type { YearView } from './engine.ts';

interface Props {
  readonly year: YearView;
  readonly measures: Measures;
  readonly onMonth: (day: number) => void;
  readonly onOpen: (day: number) => void;
}

function Chart({ year, measures, onOpen }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [index, setIndex] = useState<number>();
  const { today } = campaign.value;
  const shown = year.days[index ?? today - year.firstDay];
  useEffect(() => {
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    const leaving = new AbortController();
    let remove: (() => void) | undefined;
    async function draw() {
      const { drawYear } = await import('./year-chart.ts');
      if (leaving.signal.aborted || !box.current) return;
      remove?.();
      remove = drawYear(box.current, year, { measures, today, onPoint: setIndex });
    }
    attempt(draw());
    scheme.addEventListener('change', () => attempt(draw()), { signal: leaving.signal });
    return () => {
      leaving.abort();
      remove?.();
    };
  }, [year]);
  return (
    <section class="sheet stack calendar-chart">
      <div ref={box} role="img" aria-label="Each day's high, low and rain. The table below sums them up." />
      <p class="row faint small calendar-key">
        {['high', 'low', 'usual'].map((line) => (
          <span key={line}>
            <i class={`calendar-${line}`} /> {line}
          </span>
        ))}
        <span>
          <i class="calendar-rain" /> rain, up to{' '}
          {measures.rain.text(Math.max(...year.days.map(({ precipitationMm }) => precipitationMm)))} a day
        </span>
      </p>
      {shown ? (
        <p class="row">
          <button onClick={() => onOpen(shown.day)}>Open {shown.label}</button>
          {SKY_LABELS[shown.sky]} · {temperaturePhrase(shown, measures)} · {windPhrase(shown, measures)}
        </p>
      ) : (
        <p class="faint">Point at the chart to read a day.</p>
      )}
    </section>
  );
}

export function Year(props: Props) {
  const { temperature, rain } = props.measures;
  return (
    <>
      <Chart {...props} />
      <div class="sheet scrolls">
        <table class="calendar-months">
          <thead>
            <tr>
              <th scope="col">Month</th>
              {['High', 'Low', `Rain, ${rain.unit}`, 'Wet days'].map((heading) => (
                <th key={heading} scope="col" class="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {props.year.months.map(({ name, firstDay, highC, lowC, precipitationMm, wetDays, storms }) => (
              <tr key={firstDay}>
                <td>
                  <button class="quiet" onClick={() => props.onMonth(firstDay)}>
                    {name}
                  </button>{' '}
                  {storms.length > 0 && <i class="problem small">storm {storms.join(', ')}</i>}
                </td>
                <td class="number">{temperature.value(highC)}°</td>
                <td class="number">{temperature.value(lowC)}°</td>
                <td class="number">{rain.value(precipitationMm)}</td>
                <td class="number">{wetDays}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
