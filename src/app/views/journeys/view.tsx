import { clock } from '../../../core/text.ts';
import { useAnswer } from '../../engine/answer.ts';
import { campaign, openId } from '../../store/state.ts';
import { Toggles } from '../../ui/fields.tsx';
import { Problem } from '../../ui/problem.tsx';
import { advanceBy } from '../today/actions.ts';
import { PlayButtons } from '../today/clock.tsx';
import { Planner } from './planner.tsx';
import { shown } from './shown.ts';
import { UnderWay } from './under-way.tsx';
import './journeys.css';

const PLAN = { id: '', name: 'Plan a journey' };
const LONGEST_RUN_DAYS = 30;

function Calls() {
  const { value: calls = [] } = useAnswer((engine) => engine.journeys.calls(), []);
  return (
    <div role="status" class="call journeys-calls">
      {calls.map(({ name, text }, index) => (
        <p key={index}>
          <button class="quiet" onClick={() => (shown.value = { name })}>
            {name}:
          </button>{' '}
          {text}
        </p>
      ))}
      {calls.length > 0 && <p class="faint small">Give orders, or carry on.</p>}
    </div>
  );
}

function Clock({ bound }: { bound: boolean }) {
  return (
    <PlayButtons>
      <button
        disabled={!bound}
        title={`Plays on until orders are needed, or for ${LONGEST_RUN_DAYS} days`}
        onClick={() => advanceBy(() => ({ days: LONGEST_RUN_DAYS }))}
      >
        Until something happens
      </button>
    </PlayButtons>
  );
}

export function View() {
  const { value: choices, error } = useAnswer((engine) => engine.journeys.choices(), []);
  const { date, hour } = campaign.value;
  const names = choices?.roster.map(({ name }) => name) ?? [];
  const picked = names.find((name) => name === shown.value.name);
  const live = shown.value.planning ? undefined : (picked ?? names[0]);
  return (
    <div class="stack">
      <header class="view-head">
        <div>
          <h1>Journeys</h1>
          <p class="faint">
            {date}
            {hour > 0 && `, ${clock(hour)}`}
          </p>
        </div>
        {live !== undefined && (
          <Clock bound={choices?.roster.some(({ spec }) => spec.to !== undefined) ?? false} />
        )}
      </header>
      <Problem text={error} />
      {names.length > 0 && (
        <div class="journeys-tabs">
          <Toggles
            label="Ships and parties"
            choices={[...names, PLAN]}
            value={live ?? PLAN.id}
            onChange={(name) => (shown.value = { name, planning: name === PLAN.id })}
          />
          <Calls />
        </div>
      )}
      {live !== undefined ? (
        <UnderWay key={live} name={live} />
      ) : (
        choices && <Planner key={`${openId.value} ${picked ?? ''}`} choices={choices} own={picked} />
      )}
    </div>
  );
}
