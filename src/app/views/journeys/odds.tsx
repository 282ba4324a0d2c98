import type { Odds } from '../../../journey/odds.ts';
import { useJob } from '../../engine/job.ts';
import { Progress } from '../../ui/progress.tsx';
import type { months, Plan } from './planning.ts';

type Months = ReturnType<typeof months>;

const pct = (share: number) => `${Number(share.toFixed(1))}%`;

const source = (runs: number, each = '') =>
  `From ${runs} journeys${each} under other draws of the weather, which tell nothing of the campaign's own.`;

export function TheOdds({ plan }: { plan: Plan }) {
  const job = useJob<Odds>({ ...plan, name: undefined });
  const { value: odds } = job;
  if (!odds)
    return (
      <>
        {job.progress === undefined && (
          <button onClick={() => job.run((engine, report) => engine.journeys.odds(plan, report))}>
            Work out the odds
          </button>
        )}
        <Progress job={job} label="Trying the journey" />
      </>
    );
  const { p10, p50, p90 } = odds.days;
  const figures = {
    Arrive: pct(odds.arrivedPct),
    ...(p50 !== null && { 'Usual days': p50 }),
    Harmed: pct(odds.damagedPct),
    ...(plan.section === 'ships' && { Lost: pct(odds.wreckedPct) }),
    'Give up': pct(odds.gaveUpPct),
  };
  return (
    <>
      <dl class="journeys-figures">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p class="faint small">
        {p50 !== null && `Eight arrivals in ten take from ${p10 ?? ''} to ${p90 ?? ''} days. `}
        {source(odds.runs)}
      </p>
    </>
  );
}

function MonthsTable({ all }: { all: Months }) {
  const longest = Math.max(...all.map(({ days }) => days.p90 ?? 0));
  const along = (days: number) => pct((100 * days) / longest);
  return (
    <table class="journeys-months">
      <thead>
        <tr>
          <th scope="col">Leaving in</th>
          <th scope="col" class="number">
            Arrive
          </th>
          <th scope="col" class="number">
            Harmed
          </th>
          <th scope="col" colSpan={2}>
            Days
          </th>
        </tr>
      </thead>
      <tbody>
        {all.map(({ month, day, best, arrivedPct, damagedPct, days: { p10, p50, p90 } }) => (
          <tr key={day} class={best ? 'journeys-best' : undefined}>
            <td>{month}</td>
            <td class="number">{pct(arrivedPct)}</td>
            <td class="number">{pct(damagedPct)}</td>
            <td class="number">{p50?.toFixed(1) ?? '–'}</td>
            <td>
              {p10 !== null && p50 !== null && p90 !== null && (
                <div
                  class="journeys-span"
                  role="img"
                  aria-label={`${p10} to ${p90}`}
                  title={`${p10} to ${p90} days`}
                >
                  <i style={{ left: along(p10), width: along(p90 - p10) }} />
                  <b style={{ left: along(p50) }} />
                </div>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BestMonth({ plan }: { plan: Plan }) {
  const job = useJob<Months>({ ...plan, name: undefined, date: undefined });
  const { value: all } = job;
  if (!all)
    return (
      <>
        {job.progress === undefined && (
          <button onClick={() => job.run((engine, report) => engine.journeys.months(plan, report))}>
            Find the best month
          </button>
        )}
        <Progress job={job} label="Trying each month" />
      </>
    );
  const best = all.find((each) => each.best);
  return (
    <>
      <h3>{best ? `The best month is ${best.month}` : 'No month will do'}</h3>
      <MonthsTable all={all} />
      <p class="faint small">A bar covers eight arrivals in ten. {source(all[0]?.runs ?? 0, ' a month')}</p>
    </>
  );
}
