import { useState } from 'preact/hooks';
import { at, times } from '../../../core/lists.ts';
import { clock } from '../../../core/text.ts';
import { rainPhrase, windPhrase } from '../../../report/forecast/phrases.ts';
import type { Measures } from '../../../core/measures.ts';
import { SKY_LABELS } from '../../../words/sky.ts';
import { SkyIcon, WindIcon } from '../../ui/drawings.tsx';
import { stormWords } from '../../ui/storm-words.ts';
import { unbroken } from '../../ui/unbroken.ts';
import type { DayView } from './engine.ts';

const MARKS = 8;
/** The chart is 100 high. The temperature keeps between these, and the rain rises from the foot. */
const [TOP, BOTTOM, RAIN_HEIGHT] = [18, 62, 32];
/** A narrower range, or lighter rain, than this does not fill its part of the chart. */
const [LEAST_RANGE_C, LEAST_RAIN_MM] = [6, 3];

type Hour = DayView['hours'][number];

export function HourLine({ hour, measures }: { hour: Hour; measures: Measures }) {
  const { temperature, visibility } = measures;
  const phrases = [
    hour.storm && stormWords(hour.storm),
    hour.precipitation === 'none' ? SKY_LABELS[hour.sky].toLowerCase() : rainPhrase(hour, measures),
    `${temperature.text(hour.temperatureC)}, feels ${temperature.value(hour.feltC)}°`,
    windPhrase(hour, measures),
    `sight ${Number(visibility.value(hour.visibilityKm).toPrecision(2))} ${visibility.unit}`,
  ];
  return (
    <p aria-live="polite">
      <b>{clock(hour.hour)}</b> {unbroken(phrases.filter(Boolean).join(' · '))}
    </p>
  );
}

export function HourChart({ view, measures }: { view: DayView; measures: Measures }) {
  const { hours, highC, lowC, daylightHours, now } = view;
  const count = hours.length;
  const [picked, setPicked] = useState<{ hour: number; of: DayView }>();
  const shown = at(hours, picked?.of === view ? picked.hour : Math.floor(now || count / 2));
  const rangeC = Math.max(LEAST_RANGE_C, highC - lowC);
  const yOf = (hour: Hour) =>
    (TOP + BOTTOM) / 2 + (((highC + lowC) / 2 - hour.temperatureC) / rangeC) * (BOTTOM - TOP);
  const mostMm = Math.max(LEAST_RAIN_MM, ...hours.map((hour) => hour.precipitationMm));
  const dark = (count - daylightHours) / 2;
  const markCount = Math.min(MARKS, count);
  const marks = times(markCount, (mark) => at(hours, Math.floor(((mark + 0.5) * count) / markCount)));
  return (
    <section class="sheet hour-chart">
      <h2>Hour by hour</h2>
      <div class="plot">
        <svg viewBox={`0 0 ${count} 100`} preserveAspectRatio="none" aria-hidden="true">
          <path class="night" d={`M0 0h${dark}v100H0zM${count} 0h${-dark}v100H${count}z`} />
          {hours.map(({ hour, precipitationMm }) => {
            const height = Math.sqrt(precipitationMm / mostMm) * RAIN_HEIGHT;
            return (
              <rect key={hour} class="rain" x={hour + 0.1} width={0.8} y={100 - height} height={height} />
            );
          })}
          <path class="cursor" d={`M${shown.hour + 0.5} 0v100`} />
          <polyline points={hours.map((hour) => `${hour.hour + 0.5},${yOf(hour)}`).join(' ')} />
        </svg>
        {marks.map((hour) => (
          <span
            key={hour.hour}
            aria-hidden="true"
            style={{ left: `${((hour.hour + 0.5) / count) * 100}%`, top: `${yOf(hour)}%` }}
          >
            {measures.temperature.value(hour.temperatureC)}°
          </span>
        ))}
        <input
          type="range"
          aria-label="Hour"
          aria-valuetext={clock(shown.hour)}
          min={0}
          max={count - 1}
          value={shown.hour}
          onInput={(event) => setPicked({ hour: event.currentTarget.valueAsNumber, of: view })}
        />
      </div>
      <ol class="marks">
        {marks.map((hour) => (
          <li key={hour.hour}>
            <span class="faint">{clock(hour.hour)}</span>
            <SkyIcon sky={hour.sky} night={Math.abs(hour.hour + 0.5 - count / 2) > daylightHours / 2} />
            <span>
              <WindIcon fromDeg={hour.windFromDeg} />
              {measures.wind.value(hour.windKmh)}
            </span>
          </li>
        ))}
      </ol>
      <HourLine hour={shown} measures={measures} />
    </section>
  );
}
