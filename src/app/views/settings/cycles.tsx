import { useState } from 'preact/hooks';
import { useAnswer } from '../../engine/answer.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Toggles } from '../../ui/fields.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Collection } from './collection.tsx';
import type { cycles } from './engine.ts';
import { type PageProps } from './parts.tsx';

type Series = ReturnType<typeof cycles>[number];

const SPANS = ['30', '90', '360'].map((id) => ({ id, name: `${id} days` }));

function Chart({ series: { name, values, short, unit, shortPhase, table } }: { series: Series }) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const heightOf = (value: number) => 95 - (90 * (value - least)) / (most - least || 1);
  const figure = (value: number) => Number(value.toPrecision(4));
  const [first, last] = [table.rows[0] ?? [], table.rows.at(-1) ?? []];
  return (
    <figure class="settings-cycle">
      <figcaption>
        <b>{name}</b>: {first[1]} {unit} today, {first[2]}.{' '}
        <span class="faint small">Shaded days are {shortPhase}.</span>
      </figcaption>
      <div class="faint small settings-scale">
        <span>{figure(most)}</span>
        <span>{figure(least)}</span>
      </div>
      <svg viewBox={`0 0 ${values.length} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path d={short.map((on, day) => (on ? `M${day} 0h1v100h-1z` : '')).join('')} fill="var(--wash)" />
        <polyline points={values.map((value, day) => `${day + 0.5},${heightOf(value)}`).join(' ')} />
      </svg>
      <div class="faint small settings-dates">
        <span>{first[0]}</span>
        <span>{last[0]}</span>
      </div>
      <details>
        <summary>Day by day</summary>
        <DataTable table={table} />
      </details>
    </figure>
  );
}

export function Cycles({ settings }: PageProps) {
  const [span, setSpan] = useState('30');
  const { value: all = [], error } = useAnswer((engine) => engine.settings.cycles(Number(span)), [span]);
  return (
    <>
      <Collection
        settings={settings}
        path={['cycles']}
        fresh={{ baseline: 100, step: 1, phases: ['plenty', 'shortage'], surge: 20 }}
        about="Anything that rises and falls like the weather: the price of grain, a river, a city's unrest."
      />
      <Problem text={error} />
      {all.length > 0 && (
        <Sheet title="From today">
          <Toggles label="How long" choices={SPANS} value={span} onChange={setSpan} />
          {all.map((series) => (
            <Chart key={series.name} series={series} />
          ))}
        </Sheet>
      )}
    </>
  );
}
