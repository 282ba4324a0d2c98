import { useEffect, useState } from 'preact/hooks';
import { times } from '../../../core/lists.ts';
import { useAnswer } from '../../engine/answer.ts';
import { campaign, chooseDay, day } from '../../store/state.ts';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { useKeys } from '../../ui/keys.ts';
import { drawn, hours, moment, slideTo } from './state.ts';

const DAYS = 7;
const MS_AN_HOUR = 130;

/** A week of hours from the chosen day. It plays no faster than the map can be drawn, and then begins again. */
export function Timeline() {
  const [playing, setPlaying] = useState(false);
  const { today, hoursPerDay } = campaign.value;
  const { value: dates } = useAnswer((engine) => engine.map.dates(day.value, DAYS), [day.value]);
  const span = DAYS * hoursPerDay;
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => {
      if (drawn.value?.time === moment.value.time) slideTo((hours.value + 1) % span);
    }, MS_AN_HOUR);
    return () => clearInterval(timer);
  }, [playing, span]);
  const toggle = () => setPlaying(!playing);
  const verb = playing ? 'Pause' : 'Play';
  useKeys({ p: toggle, t: () => chooseDay(undefined) });
  return (
    <div class="map-timeline">
      <button class="primary" aria-label={verb} aria-keyshortcuts="p" onClick={toggle}>
        <Icon name={playing ? 'pause' : 'play'} />
        <span class="wide-only">{verb}</span>
      </button>
      <div class="map-week">
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={drawn.value?.when}
          min={0}
          max={span - 1}
          value={hours.value}
          onInput={(event) => slideTo(event.currentTarget.valueAsNumber)}
        />
        <div class="faint" aria-hidden="true">
          {times(DAYS, (index) => (
            <span key={index}>{day.value + index === today ? 'Today' : dates?.[index]}</span>
          ))}
        </div>
      </div>
      <div class="row">
        <IconButton name="back" label="Seven days earlier" onClick={() => chooseDay(day.value - DAYS)} />
        <button class="quiet" disabled={day.value === today} onClick={() => chooseDay(undefined)}>
          Today
        </button>
        <IconButton name="next" label="Seven days later" onClick={() => chooseDay(day.value + DAYS)} />
      </div>
    </div>
  );
}
