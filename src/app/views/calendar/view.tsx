import { useState } from 'preact/hooks';
import { measuresIn } from '../../../core/measures.ts';
import { sharedEngine } from '../../engine/client.ts';
import { useAnswer } from '../../engine/answer.ts';
import { openDay } from '../../shell/routes.ts';
import { campaign, chooseDay, chosenPlace, day } from '../../store/state.ts';
import { Toggles } from '../../ui/fields.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { useKeys } from '../../ui/keys.ts';
import { LineForm } from '../../ui/line-form.tsx';
import { PlacePicker } from '../../ui/place-picker.tsx';
import type { MonthView, YearView } from './engine.ts';
import { Finder } from './finder.tsx';
import { Month } from './month.tsx';
import { PrintDialog } from './print-dialog.tsx';
import { Year } from './year.tsx';
import './calendar.css';

const SPANS = [
  { id: 'month', name: 'Month' },
  { id: 'year', name: 'Year' },
] as const;

export function View() {
  const [span, setSpan] = useState<'month' | 'year'>('month');
  const [shown, setShown] = useState(day.value);
  const [printing, setPrinting] = useState(false);
  const place = chosenPlace.value;
  const { value: view, error } = useAnswer<MonthView | YearView>(
    (engine) => engine.calendar[span](shown, place),
    [span, shown, place],
  );
  const [before, after] = [() => setShown(view?.before ?? shown), () => setShown(view?.after ?? shown)];

  function show(dayNumber: number) {
    chooseDay(dayNumber);
    setShown(dayNumber);
    scrollTo(0, 0);
  }
  function showMonth(dayNumber: number) {
    setShown(dayNumber);
    setSpan('month');
    scrollTo(0, 0);
  }
  const showToday = () => show(campaign.value.today);
  const jump = async (text: string) => show(await sharedEngine().engine.calendar.dayOf(text, shown));
  useKeys({ ArrowLeft: before, ArrowRight: after, t: showToday });
  if (!view) return <Problem text={error} />;

  const { units, date } = campaign.value;
  const measures = measuresIn(units, view.atSea);
  return (
    <div class="stack">
      <header class="view-head calendar-head">
        <div class="row">
          <div>
            <h1 aria-live="polite">{view.title}</h1>
            {'seasons' in view && <p class="faint">{view.seasons.join(', then ')}</p>}
          </div>
          <IconButton name="back" label={`The ${span} before`} onClick={before} />
          <button class="quiet" aria-keyshortcuts="t" onClick={showToday}>
            Today
          </button>
          <IconButton name="next" label={`The ${span} after`} onClick={after} />
        </div>
        <Toggles label="Show" choices={SPANS} value={span} onChange={setSpan} />
        <PlacePicker shown={view.place} />
      </header>
      {'parts' in view ? (
        <Month month={view} measures={measures} onOpen={openDay} />
      ) : (
        <Year year={view} measures={measures} onMonth={showMonth} onOpen={openDay} />
      )}
      <div class="row calendar-tools">
        <LineForm label="Go to a date or year" placeholder={date} submit="Go" onSubmit={jump} />
        <button onClick={() => setPrinting(true)}>
          <Icon name="print" /> Print or export
        </button>
      </div>
      <Finder measures={measures} onOpen={openDay} />
      {printing && (
        <PrintDialog
          day={day.value >= view.firstDay && day.value < view.after ? day.value : shown}
          span={span}
          onClose={() => setPrinting(false)}
        />
      )}
    </div>
  );
}
