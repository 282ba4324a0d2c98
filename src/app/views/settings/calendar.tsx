import { useState } from 'preact/hooks';
import { same } from '../../../campaign/plain.ts';
import { sharedEngine } from '../../engine/client.ts';
import { useAnswer } from '../../engine/answer.ts';
import { change } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import type { Settings } from './engine.ts';
import { DraftForm, only } from '../../form/draft-form.tsx';
import { keysOf, shapeAt, wordsOf, type KeysShape } from '../../form/shape.ts';
import type { PageProps } from './parts.tsx';

const PARTS = {
  'Months and festivals': ['months'],
  Week: ['weekdays', 'weekRestarts', 'knownDay'],
  Moons: ['moons'],
  Seasons: ['seasons', 'coldestDay', 'shortestDay', 'hemisphere'],
  'Name, years and hours': ['name', 'era', 'hoursPerDay', 'yearZero', 'start'],
};
type Part = keyof typeof PARTS;

interface Move {
  readonly spec: unknown;
  readonly today: string;
}

function summaryOf(part: Part, shape: KeysShape, { calendar }: Settings): string {
  const { months, weekdays, moons = [], seasons = [] } = calendar;
  const lists: Partial<Record<Part, string[]>> = {
    'Months and festivals': months.map(({ name, days, leap }) => `${name} ${days}${leap ? ' (leaps)' : ''}`),
    Week: weekdays,
    Moons: moons.map(({ name, periodDays }) => `${name}, every ${Number(periodDays.toFixed(2))} days`),
    Seasons: seasons.map(({ name }) => name),
  };
  return lists[part]?.join(' · ') || wordsOf(only(shape, PARTS[part]), calendar) || 'None';
}

function MoveForm({ move: { spec, today }, onDone }: { move: Move; onDone: () => void }) {
  const [date, setDate] = useState(today);
  const { value: notes } = useAnswer(({ settings }) => settings.notesOnMove(spec, date), [date]);
  const move = () =>
    change('the calendar', ({ settings }) => settings.moveToCalendar(spec, date)).then(onDone);
  return (
    <Form submit="Change the calendar" onSubmit={move}>
      <p>Dates fall on other days in this calendar, so the weather to come will be different.</p>
      <TextField label="Today, in the new calendar" value={today} required onInput={setDate} />
      {notes?.map((note) => (
        <p key={note} class="problem">
          {note}
        </p>
      ))}
    </Form>
  );
}

export function CalendarPage({ settings }: PageProps) {
  const [part, setPart] = useState<Part>();
  const [move, setMove] = useState<Move>();
  const { calendars, campaign, calendar, yearDays } = settings;
  const shape = shapeAt(settings.shape, ['calendar']) as KeysShape;
  const { calendar: given = 'gregorian' } = campaign;

  async function propose(spec: unknown) {
    const today = await sharedEngine().engine.settings.todayIfMoved(spec);
    if (today !== undefined) {
      setMove({ spec, today });
      return;
    }
    await change('the calendar', (editor) => editor.settings.setCalendar(spec));
    setPart(undefined);
  }

  /** Writes only what differs from the calendar as it was shown, so that a built-in still supplies the rest. */
  function proposePart(keys: readonly string[], draft: unknown) {
    const [before, after] = [keysOf(shape, calendar), keysOf(shape, draft)];
    const edits = keys
      .filter((key) => !same(before[key], after[key]))
      .map((key) => [key, after[key] ?? (key === 'weekdays' ? [] : undefined)] as const);
    if (edits.length === 0) return propose(campaign.calendar);
    // A key that is cleared would come back from the built-in, so the calendar is then written out whole.
    const cleared = edits.some(([, value]) => value === undefined);
    const own = keysOf(shape, cleared ? { ...calendar, extends: undefined } : given);
    const base = own.extends ?? (own.months ? undefined : 'gregorian');
    return propose({ extends: base, ...own, ...Object.fromEntries(edits) });
  }

  const builtIn = calendars.find(({ id }) => typeof given === 'string' && id === given.toLowerCase());
  return (
    <Sheet title="Calendar" about={`Today is ${settings.today}, in a year of ${yearDays} days.`}>
      <div class="columns wide">
        <Select
          label="Built-in calendar"
          hint="Start from the nearest, and edit any part of it below."
          choices={builtIn ? calendars : [{ id: '', name: 'Your own' }, ...calendars]}
          value={builtIn?.id ?? ''}
          onChange={(id) => id && attempt(propose(id))}
        />
      </div>
      <ul class="settings-list">
        {(Object.keys(PARTS) as Part[]).map((each) => (
          <li key={each}>
            <div>
              <b>{each}</b>
              <p class="faint small">{summaryOf(each, shape, settings)}</p>
            </div>
            <IconButton name="edit" label={`Edit: ${each}`} onClick={() => setPart(each)} />
          </li>
        ))}
      </ul>
      {part && (
        <div class="settings-roomy">
          <Dialog title={part} onClose={() => setPart(undefined)}>
            <DraftForm
              shape={only(shape, PARTS[part])}
              value={calendar}
              onSave={(draft) => proposePart(PARTS[part], draft)}
            />
          </Dialog>
        </div>
      )}
      {move && (
        <Dialog title="This moves the dates" onClose={() => setMove(undefined)}>
          <MoveForm
            move={move}
            onDone={() => {
              setMove(undefined);
              setPart(undefined);
            }}
          />
        </Dialog>
      )}
    </Sheet>
  );
}
