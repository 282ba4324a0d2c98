import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { clock } from '../../../core/text.ts';
import { counted, measuresIn } from '../../../core/measures.ts';
import { sharedEngine } from '../../engine/client.ts';
import { useAnswer } from '../../engine/answer.ts';
import { change, tellChanged } from '../../store/campaigns.ts';
import { copy } from '../../store/files.ts';
import { attempt, tell } from '../../store/notices.ts';
import {
  campaign,
  chooseDay,
  choosePlace,
  chosenDay,
  chosenPlace,
  day,
  isExample,
  picked,
  travellerOf,
} from '../../store/state.ts';
import { SkyIcon } from '../../ui/drawings.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { useKeys } from '../../ui/keys.ts';
import { PlacePicker } from '../../ui/place-picker.tsx';
import { Clock, News, Stops } from './clock.tsx';
import type { DialogProps } from './dialogs.tsx';
import type { DayView } from './engine.ts';
import { HourChart, HourLine } from './hour-chart.tsx';
import { Readings } from './readings.tsx';
import { WeekStrip } from './week-strip.tsx';
import './today.css';

async function reroll(): Promise<void> {
  // Today is read in its turn, since an earlier tap may still be moving it on.
  const chosen = chosenDay.value;
  await change('the reroll', (editor) => editor.play.reroll({ day: chosen ?? campaign.value.today }));
  tellChanged('Rerolled this day, everywhere.');
}

async function unpin({ day: shown }: DayView): Promise<void> {
  await change('taking away the pins', (editor) => editor.play.unpin(shown, chosenPlace.value));
  tellChanged('Unpinned, on every day that those pins held.');
}

async function copyForDiscord(): Promise<void> {
  await copy(
    sharedEngine().engine.players.discord(day.value, chosenPlace.value, travellerOf(picked.value)?.name),
  );
  tell(
    day.value > campaign.value.today
      ? "Copied the players' outlook for that day."
      : 'Copied. Paste it into Discord.',
  );
}

function goHome(): void {
  chooseDay(undefined);
  choosePlace(undefined);
}

function whenOf({ ahead, now, played }: DayView): string {
  if (ahead === 0) return now ? `today, ${clock(now)}` : 'today';
  return ahead > 0
    ? `in ${counted(ahead, 'day')}`
    : `${counted(-ahead, 'day')} ago${played ? ', played' : ''}`;
}

function Effects({ view: { effects, encounter } }: { view: DayView }) {
  const all = encounter ? [...effects, { title: 'For the GM', text: encounter }] : effects;
  return all.length === 0 ? null : (
    <ul class="effects" aria-label="Effects">
      {all.map(({ title, text }) => (
        <li key={title}>
          <b>{title}.</b> {text}
        </li>
      ))}
    </ul>
  );
}

export function View() {
  const [open, setOpen] = useState<{ Dialog: ComponentType<DialogProps> }>();
  // The first screen does without them.
  const ask = (name: 'PinDialog' | 'DiceDialog') => () =>
    attempt(import('./dialogs.tsx').then((all) => setOpen({ Dialog: all[name] })));
  const { value: view, error } = useAnswer(
    (engine) => engine.today.view(day.value, chosenPlace.value),
    [day.value, chosenPlace.value],
  );
  const [before, after] = [() => chooseDay(day.value - 1), () => chooseDay(day.value + 1)];

  useKeys({
    p: ask('PinDialog'),
    r: () => attempt(reroll()),
    d: ask('DiceDialog'),
    t: () => chooseDay(undefined),
    ArrowLeft: before,
    ArrowRight: after,
  });
  if (!view)
    return (
      error && (
        <div class="stack">
          <h1>This day cannot be worked out</h1>
          <Problem text={error} />
          <p>
            Mend that under <a href="#/settings">Settings</a>, or{' '}
            <a href="#/today" onClick={goHome}>
              go back to today, at home
            </a>
            .
          </p>
        </div>
      )
    );

  const measures = measuresIn(campaign.value.units, view.atSea);
  const { temperature } = measures;
  return (
    <div class="stack today">
      {isExample() && (
        <p class="call example small">
          This is an example world, and yours to play with. <a href="#/campaigns">Start your own campaign</a>
        </p>
      )}
      <header class="view-head day-head">
        <div>
          <h1>{view.written}</h1>
          <p class="faint">
            {view.season} · {whenOf(view)}
            {picked.value !== chosenPlace.value && ` · ${view.place}`}
          </p>
        </div>
        <div class="row">
          <IconButton name="back" label="Look at the day before" onClick={before} />
          <IconButton name="next" label="Look at the day after" onClick={after} />
          <PlacePicker shown={view.place} />
        </div>
        <Clock />
      </header>
      <Stops />
      <section class="sheet reading" aria-label="The day">
        <div class="glance">
          <SkyIcon sky={view.sky} />
          <p>
            <span class="high">{temperature.value(view.highC)}°</span>
            <span class="faint">low {temperature.text(view.lowC)}</span>
          </p>
        </div>
        <div class="stack">
          {!!view.now && <HourLine hour={at(view.hours, Math.floor(view.now))} measures={measures} />}
          <p class="aloud" aria-live="polite">
            {view.summary}
          </p>
          <Effects view={view} />
          {view.pins.length > 0 && (
            <p class="row faint small pinned">
              <Icon name="pin" />
              <span>{view.pins.join('; ')}</span>
              {!view.played && <button onClick={() => attempt(unpin(view))}>Unpin</button>}
            </p>
          )}
        </div>
        <div class="row tools">
          <button class="quiet" aria-keyshortcuts="p" onClick={ask('PinDialog')}>
            <Icon name="pin" />
            Pin
          </button>
          <button class="quiet" aria-keyshortcuts="r" onClick={() => attempt(reroll())}>
            <Icon name="reroll" />
            Reroll
          </button>
          <button class="quiet" aria-keyshortcuts="d" onClick={ask('DiceDialog')}>
            <Icon name="dice" />
            Show the dice
          </button>
          <button class="quiet" onClick={() => attempt(copyForDiscord())}>
            <Icon name="copy" />
            Copy for Discord
          </button>
        </div>
      </section>
      <News />
      <div class="today-detail">
        <HourChart view={view} measures={measures} />
        <Readings view={view} measures={measures} />
      </div>
      <WeekStrip days={view.week} measures={measures} onPick={chooseDay} />
      {open && <open.Dialog view={view} measures={measures} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
