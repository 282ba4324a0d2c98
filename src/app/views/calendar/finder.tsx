import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SEASONS } from '../../../calendar/calendar.ts';
import { COMPASS_POINTS } from '../../../core/compass.ts';
import { counted, type Measure, type Measures } from '../../../core/measures.ts';
import { PRECIPITATIONS } from '../../../weather/weather.ts';
import { useAnswer } from '../../engine/answer.ts';
import { useJob } from '../../engine/job.ts';
import { campaign, chosenPlace } from '../../store/state.ts';
import { SkyIcon } from '../../ui/drawings.tsx';
import { Select, TextField, Toggles, type Choice } from '../../ui/fields.tsx';
import { Form, type Values } from '../../ui/form.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import type { Found } from './engine.ts';
import { conditionOf, HOURLY, SKIES, WISHES, type Wish } from './wishes.ts';

const ANY = { id: '', name: 'any' };
const OWN = 'Something else…';

interface OwnProps {
  readonly measures: Measures;
  readonly moons: readonly string[];
  readonly months: readonly string[];
  readonly onWish: (wish: Wish) => void;
}

function OwnWish({ measures, moons, months, onWish }: OwnProps) {
  const range = (label: string, name: string, { unit }: Measure) => [
    <TextField key="least" type="number" label={`${label} at least, ${unit}`} name={`${name}Least`} />,
    <TextField key="most" type="number" label={`${label} at most, ${unit}`} name={`${name}Most`} />,
  ];
  const pick = (label: string, name: string, choices: readonly Choice[]) => (
    <Select label={label} name={name} choices={[ANY, ...choices]} />
  );
  const falls = PRECIPITATIONS.map((id) => ({ id, name: id === 'none' ? 'nothing' : id.replace('-', ' ') }));
  function submit(typed: Values) {
    if (Object.keys(typed).length === 0) return Promise.reject(new Error('Fill in at least one thing.'));
    onWish({ name: OWN, when: conditionOf(typed, measures) });
    return Promise.resolve();
  }
  return (
    <Form submit="Find it" onSubmit={submit}>
      <div class="columns calendar-wish">
        {range('High', 'high', measures.temperature)}
        {range('Low', 'low', measures.temperature)}
        {range('Wind', 'wind', measures.wind)}
        {range('Waves', 'waves', measures.waves)}
        {pick('Wind from', 'windFrom', COMPASS_POINTS)}
        {pick('What falls', 'precipitation', falls)}
        {pick('Sky', 'sky', SKIES)}
        {pick(
          'At some hour',
          'hourly',
          HOURLY.map(({ name }) => ({ id: name, name: name.toLowerCase() })),
        )}
        {moons.length > 0 &&
          pick(
            'Moon',
            'moon',
            moons.flatMap((name) => [`${name} full`, `${name} new`]),
          )}
        {pick('Season or month', 'season', [...new Set([...SEASONS, ...months])])}
      </div>
    </Form>
  );
}

function Spells({ found, onOpen }: { found: Found; onOpen: (day: number) => void }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.firstElementChild?.scrollIntoView({ block: 'center' }), [found]);
  return (
    <ol ref={list} class="calendar-found" aria-label="Days that fit">
      {found.spells.map(({ day, days, written, sky, summary }) => (
        <li key={day}>
          <button class="quiet" onClick={() => onOpen(day)}>
            <SkyIcon sky={sky} />
            <span>
              <b>{written}</b>{' '}
              <span class="faint">
                in {counted(day - campaign.value.today, 'day')}
                {days > 1 && `, for ${days} days`}
              </span>
              <br />
              {summary}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Looks ahead from tomorrow for the weather that the GM wants. */
export function Finder({ measures, onOpen }: { measures: Measures; onOpen: (day: number) => void }) {
  const { value: known } = useAnswer((engine) => engine.calendar.searchable(), []);
  const [wish, setWish] = useState<Wish>();
  const job = useJob<Found>(chosenPlace.value);
  useLayoutEffect(() => setWish(undefined), [campaign.value, chosenPlace.value]);
  if (!known) return null;
  const wishes = [...WISHES.filter(({ when }) => !when.moon || known.moons.length > 0), ...known.own];
  const found = job.value;
  const last = found?.spells.at(-1);

  function search(wanted: Wish, fromDay = campaign.value.today + 1) {
    setWish(wanted);
    job.run((engine, report) => engine.calendar.find(wanted.when, fromDay, chosenPlace.value, report));
  }
  function choose(id: string) {
    const chosen = wishes.find(({ name }) => name === id);
    job.cancel();
    if (chosen) search(chosen);
    else setWish({ name: OWN, when: {} });
  }

  return (
    <Sheet title="Find the next…" class="calendar-finder">
      <Toggles
        label="What to find"
        choices={[...new Set(wishes.map(({ name }) => name)), OWN]}
        value={wish?.name}
        onChange={choose}
      />
      {wish?.name === OWN && <OwnWish {...known} measures={measures} onWish={search} />}
      <Progress job={job} label="Looking ahead" />
      {found && !last && (
        <p role="status">
          No such day comes to {found.place} by {found.until}. Ask for less, or open a day and pin it.
        </p>
      )}
      {found && last && wish && (
        <>
          <Spells found={found} onOpen={onOpen} />
          <div class="row">
            <button onClick={() => search(wish, last.day + last.days)}>Later ones</button>
          </div>
        </>
      )}
    </Sheet>
  );
}
