import type { ComponentChildren } from 'preact';
import { compassWords } from '../../../core/compass.ts';
import { clock } from '../../../core/text.ts';
import { groundPhrases, rainPhrase } from '../../../report/forecast/phrases.ts';
import type { Measures } from '../../../core/measures.ts';
import { MoonIcon, WindIcon } from '../../ui/drawings.tsx';
import type { DayView } from './engine.ts';

function Reading({
  name,
  note,
  children,
}: {
  name: string;
  note?: string | false;
  children: ComponentChildren;
}) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {children}
        {note && <span class="faint small">{note}</span>}
      </dd>
    </div>
  );
}

export function Readings({ view, measures }: { view: DayView; measures: Measures }) {
  const { sea, hours, tides, beaufort } = view;
  const { wind, waves } = measures;
  const ground = groundPhrases(view.ground, measures);
  const tideTimes = (high: boolean) =>
    tides
      .filter((turn) => turn.high === high)
      .map(({ time }) => clock((time - view.day) * hours.length))
      .join(', ');
  const gusts = `gusts to ${wind.text(Math.max(...hours.map((hour) => hour.gustKmh)))}`;
  return (
    <dl class="sheet readings">
      <Reading name="Wind" note={`${view.force}, force ${beaufort}; ${gusts}`}>
        <WindIcon fromDeg={view.windFromDeg} /> {wind.text(view.windKmh)} from the{' '}
        {compassWords(view.windFromDeg)}
      </Reading>
      <Reading
        name="Air"
        note={`cloud ${view.cloudPct}%, humidity ${Math.round(view.humidityPct)}%, ${Math.round(view.pressureHpa)} hPa`}
      >
        {rainPhrase(view, measures)}
      </Reading>
      {sea && (
        <Reading name="Sea" note={view.landing}>
          {sea.heightM === 0 ? 'flat' : `${waves.text(sea.heightM)}, every ${Math.round(sea.periodS)} s`}
        </Reading>
      )}
      {tides.length > 0 && (
        <Reading name="Tide" note={tideTimes(false) && `low ${tideTimes(false)}`}>
          {tideTimes(true) && `high ${tideTimes(true)}`}
        </Reading>
      )}
      {ground.length > 0 && <Reading name="Ground">{ground.join(', ')}</Reading>}
      <Reading name="Sky">
        {view.sun}
        {view.moons.map(({ name, phase, phaseName }) => (
          <span key={name}>
            <MoonIcon phase={phase} /> {name}, {phaseName}
          </span>
        ))}
      </Reading>
    </dl>
  );
}
