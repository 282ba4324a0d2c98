import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { CurveKey, EightPoints } from '../../../climate/restate.ts';
import type { ClimateSpec } from '../../../climate/spec.ts';
import { measuresIn } from '../../../core/measures.ts';
import { useAnswer } from '../../engine/answer.ts';
import { change } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { campaign, chosenPlace, openId } from '../../store/state.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Icon } from '../../ui/icon.tsx';
import { PlacePicker } from '../../ui/place-picker.tsx';
import { unbroken } from '../../ui/unbroken.ts';
import { Adjust } from './adjust.tsx';
import { movePoint, withCurve } from './curves.ts';
import { DiceTablesDialog } from './dice-tables.tsx';
import { records } from './dropped.ts';
import type { Current } from './engine.ts';
import { Points } from './points.tsx';
import { Presets } from './presets.tsx';
import { RecordsDialog } from './records.tsx';
import { UseBar } from './use.tsx';
import { YearChart } from './year.tsx';
import './climate.css';

/** A climate that the GM is trying out. */
interface Draft {
  readonly spec: ClimateSpec;
  /** Where the points were dragged to, if dragging was the last thing done. */
  readonly points?: EightPoints;
  /** What the fit says of its records. */
  readonly notes?: readonly string[];
}

/** It outlasts a visit to another view, but not a change of campaign. */
const draft = signal<Draft>();
const discard = () => (draft.value = undefined);
openId.subscribe(discard);

/** Files are records if the dialog is asking for them, or if several come at once. The shell sorts out any other. */
function useDroppedRecords(): void {
  useEffect(() => {
    const onDrop = (event: DragEvent) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length < (records.value ? 1 : 2)) return;
      event.preventDefault();
      records.value = files;
    };
    addEventListener('drop', onDrop, { capture: true });
    return () => removeEventListener('drop', onDrop, { capture: true });
  }, []);
}

function Workbench({ current }: { current: Current }) {
  const [tables, setTables] = useState(false);
  const { spec = current.spec, points, notes } = draft.value ?? {};
  const { value: study, error } = useAnswer(
    (engine) => engine.climate.study(spec, chosenPlace.value),
    [spec, current],
  );
  useDroppedRecords();
  if (!study)
    return (
      <div class="row">
        <Problem text={error} />
        {error && draft.value && <button onClick={discard}>Discard it</button>}
      </div>
    );

  const measures = measuresIn(campaign.value.units);
  const { title = '', notes: sums = [], ...figures } = study.table;
  const takeAway = () =>
    attempt(change('taking away the climate', (editor) => editor.climate.use(undefined, current.target)));

  /** The first drag writes the climate out in figures, adjustments and all, so that only what is dragged moves. */
  const move = (key: CurveKey, eighth: number, value: number) => {
    const last = draft.value;
    const moved = movePoint(last?.points ?? study.points, key, eighth, value);
    draft.value = {
      notes,
      points: moved,
      spec: withCurve(last?.points ? last.spec : study.restated, moved, key),
    };
  };

  return (
    <div class="climate">
      <header class="view-head">
        <div>
          <h1>{study.year.name}</h1>
          <p class="faint">
            {draft.value ? 'Not in use yet' : 'In use'} · {unbroken(title.slice(study.year.name.length + 2))}
          </p>
        </div>
        <PlacePicker shown={current.place} />
      </header>
      <section class="sheet stack climate-summary" aria-label="The year">
        <YearChart year={study.year} measures={measures} />
        <p class="small">{[...sums, ...study.cautions].join(' ')}</p>
        {notes && (
          <ul class="faint small" aria-label="Notes on the records">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        )}
        <details>
          <summary>Month by month</summary>
          <DataTable table={figures} />
        </details>
        <div class="row">
          <button onClick={() => setTables(true)}>
            <Icon name="dice" /> Dice tables
          </button>
          {current.hasOwn && !draft.value && (
            <button class="quiet" onClick={takeAway}>
              <Icon name="remove" /> Take away its own climate
            </button>
          )}
        </div>
      </section>
      <section class="sheet stack climate-sources" aria-label="Other climates">
        <Presets
          chosen={spec.like}
          measures={measures}
          onChoose={(like) => (draft.value = { spec: { like } })}
        />
        <button onClick={() => (records.value = [])}>
          <Icon name="upload" /> From Wikipedia or records
        </button>
      </section>
      <Adjust
        spec={spec}
        measures={measures}
        onChange={(more) => (draft.value = { notes, spec: { ...spec, ...more } })}
      />
      <Points points={points ?? study.points} months={study.pointMonths} measures={measures} onMove={move} />
      {draft.value && <UseBar key={current.place} spec={spec} current={current} onDone={discard} />}
      {tables && <DiceTablesDialog spec={spec} onClose={() => setTables(false)} />}
      {records.value && (
        <RecordsDialog
          dropped={records.value}
          onClose={() => (records.value = undefined)}
          onFit={(fit) => {
            draft.value = fit;
            records.value = undefined;
            scrollTo(0, 0);
          }}
        />
      )}
    </div>
  );
}

export function View() {
  const place = chosenPlace.value;
  const { value: current, error } = useAnswer((engine) => engine.climate.current(place), [place]);
  return current ? <Workbench current={current} /> : <Problem text={error} />;
}
