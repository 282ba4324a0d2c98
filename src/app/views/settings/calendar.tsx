import { useState } from 'preact/hooks';
import { counted } from '../../../report/measures.ts';
import { sharedEngine } from '../../engine/client.ts';
import { change } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Check, Select, TextField } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { IconButton } from '../../ui/icon.tsx';
import type { Settings } from './engine.ts';
import { DraftForm, only } from './form/draft-form.tsx';
import { keysOf, shapeAt, wordsOf, type KeysShape } from './form/shape.ts';
import { Sheet, type PageProps } from './parts.tsx';

const PARTS = {
  'Months and festivals': ['months'],
  Week: ['weekdays', 'weekRestarts', 'knownDay'],
  Moons: ['moons'],
  Seasons: ['seasons', 'coldestDay', 'shortestDay', 'hemisphere'],
  'Name, years and hours': ['name', 'era', 'hoursPerDay', 'yearZero', 'start'],
};
type Part = keyof typeof PARTS;

interface Warning {
  readonly spec: unknown;
  readonly history: string;
  readonly today: string;
  /** How many of those have dates that the new calendar lacks. */
  readonly lost: number;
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

function WarningForm({
  warning: { spec, history, today, lost },
  onDone,
}: {
  warning: Warning;
  onDone: () => void;
}) {
  async function move({ date = today, forget }: Partial<Record<string, string>>) {
    await change('the calendar', (engine) =>
      engine.settings.setCalendar(spec, { today: date, forget: !!forget }),
    );
    onDone();
  }
  return (
    <Form submit="Change the calendar" onSubmit={move}>
      <p>Dates fall on other days in this calendar, so the weather to come will be different.</p>
      {history && (
        <>
          <p class="problem">
            You have {history}. Each keeps its numbers: the 4th of the 3rd month stays the 4th of the 3rd
            month, whatever that month is now called and whatever its season. The tracks of past storms are
            dropped
            {lost > 0 && `, and so is whatever falls on ${counted(lost, 'date')} that this calendar lacks`}.
          </p>
          <Check label="Forget them instead, with the logs of ships and parties" name="forget" />
        </>
      )}
      <TextField label="Today, in the new calendar" name="date" value={today} required />
    </Form>
  );
}

export function CalendarPage({ settings }: PageProps) {
  const [part, setPart] = useState<Part>();
  const [warning, setWarning] = useState<Warning>();
  const { calendars, campaign, calendar, yearDays } = settings;
  const shape = shapeAt(settings.shape, ['calendar']) as KeysShape;
  const { calendar: given = 'gregorian' } = campaign;

  async function propose(spec: unknown) {
    const found = await sharedEngine().engine.settings.calendarWarning(spec);
    if (found) {
      setWarning({ ...found, spec });
      return;
    }
    await change('the calendar', (engine) => engine.settings.setCalendar(spec));
    setPart(undefined);
  }

  /** Writes only what differs from the calendar as it was shown, so that a built-in still supplies the rest. */
  function proposePart(keys: readonly string[], draft: unknown) {
    const [before, after] = [keysOf(shape, calendar), keysOf(shape, draft)];
    const edits = keys
      .filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]))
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
      <div class="columns" style={{ '--column': '17rem' }}>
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
      {warning && (
        <Dialog title="This moves the dates" onClose={() => setWarning(undefined)}>
          <WarningForm
            warning={warning}
            onDone={() => {
              setWarning(undefined);
              setPart(undefined);
            }}
          />
        </Dialog>
      )}
    </Sheet>
  );
}
