import type { Measures } from '../../../core/measures.ts';
import type { Glance } from '../../engine/glance.ts';
import { SkyIcon, WindIcon } from '../../ui/drawings.tsx';
import './week-strip.css';

interface Props {
  readonly days: readonly Glance[];
  readonly measures: Measures;
  readonly onPick: (day: number) => void;
}

export function WeekStrip({ days, measures: { temperature, rain, wind }, onPick }: Props) {
  return (
    <section class="sheet week">
      <h2>The week ahead</h2>
      <ol>
        {days.map(({ day, label, sky, highC, lowC, precipitationMm, windKmh, windFromDeg }) => (
          <li key={day}>
            <button class="quiet" onClick={() => onPick(day)}>
              <span class="when">{label}</span>
              <SkyIcon sky={sky} />
              <span>
                <b>{temperature.value(highC)}°</b> <span class="faint">{temperature.value(lowC)}°</span>
              </span>
              <span class="small">
                <WindIcon fromDeg={windFromDeg} />
                {wind.text(windKmh)}
              </span>
              <span class="small fall">{precipitationMm > 0 && rain.text(precipitationMm)}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
