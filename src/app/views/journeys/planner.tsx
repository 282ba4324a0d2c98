import { useEffect, useRef, useState } from 'preact/hooks';
import { useAnswer } from '../../engine/answer.ts';
import { useJob } from '../../engine/job.ts';
import { change } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { campaign, follow } from '../../store/state.ts';
import { Problem } from '../../ui/problem.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { RouteMap } from '../map/route-map.tsx';
import { Logbook } from './logbook.tsx';
import { BestMonth, TheOdds } from './odds.tsx';
import { firstPlan, PlanForm } from './plan-form.tsx';
import type { Choices, passage } from './planning.ts';
import { shown } from './shown.ts';

interface Props {
  readonly choices: Choices;
  /** The ship or party to start with. */
  readonly own: string | undefined;
}

export function Planner({ choices, own }: Props) {
  const [plan, setPlan] = useState(() =>
    firstPlan(choices, choices.roster.find(({ name }) => name === own)?.section ?? 'ships', own),
  );
  const { hasMap } = campaign.value;
  const blank = plan.spec.at === '' || plan.spec.to === '';
  const { value: route, error } = useAnswer(
    async (engine) => (blank ? undefined : engine.journeys.route(plan)),
    [plan],
  );
  const trial = useJob<ReturnType<typeof passage>>(plan);
  const ending = useRef<HTMLParagraphElement>(null);
  // On a phone it comes below the map, out of sight.
  useEffect(() => ending.current?.scrollIntoView({ block: 'center' }), [trial.value]);
  const atSea = plan.section === 'ships';

  async function launch() {
    await change('setting out', (editor) => editor.journeys.launch(plan));
    shown.value = { name: plan.own ?? plan.name };
    follow(plan.own ?? plan.name);
  }

  return (
    <div class="journeys-split">
      <div class="stack">
        <PlanForm choices={choices} plan={plan} onChange={setPlan} />
        <Problem text={error} />
        {route && (
          <>
            <p class="journeys-lead" aria-live="polite">
              {route.distance}: about {route.time} in {atSea ? "the season's usual winds" : 'fair weather'}.
            </p>
            <div class="row">
              <button class="primary" onClick={() => attempt(launch())}>
                <Icon name={atSea ? 'journeys' : 'next'} />
                {atSea ? 'Set sail' : 'Set out'} {route.leavesNow ? 'now' : 'today instead'}
              </button>
              <button onClick={() => trial.run((engine) => engine.journeys.passage(plan))}>
                See how it would go
              </button>
            </div>
            <Progress job={trial} label="On the way" />
          </>
        )}
      </div>
      {hasMap && (
        <RouteMap label="The route" route={route?.points} tracks={trial.value && [trial.value.track]} />
      )}
      {trial.value && (
        <Sheet title="How it would go" class="journeys-whole">
          <p ref={ending}>
            {trial.value.ending}{' '}
            <span class="faint">
              This is the campaign's true weather, so keep it from the players. Nothing is saved.
            </span>
          </p>
          <Logbook lines={trial.value.lines} />
        </Sheet>
      )}
      {route && (
        <>
          <Sheet title="The odds" class="journeys-job">
            <TheOdds plan={plan} />
          </Sheet>
          <Sheet title="Month by month" class="journeys-job">
            <BestMonth plan={plan} />
          </Sheet>
        </>
      )}
    </div>
  );
}
