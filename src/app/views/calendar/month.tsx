import { Fragment } from 'preact';
import type { Measures } from '../../../core/measures.ts';
import { SKY_LABELS } from '../../../words/sky.ts';
import { campaign, chosenDay } from '../../store/state.ts';
import { MoonIcon, SkyIcon, WindIcon } from '../../ui/drawings.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Cell, MonthView } from './engine.ts';
import './month.css';

/** A longer week than this, or none, is laid out in plain rows. */
const [MOST_COLUMNS, PLAIN_COLUMNS] = [10, 7];

interface Props {
  readonly measures: Measures;
  readonly onOpen: (day: number) => void;
}

function wordsFor(cell: Cell, { temperature }: Measures): string {
  return [
    cell.written,
    cell.day === campaign.value.today && 'today',
    SKY_LABELS[cell.sky],
    `${temperature.value(cell.lowC)} to ${temperature.text(cell.highC)}`,
    cell.storm && `storm ${cell.storm}`,
    ...cell.moons.map(({ label }) => label),
    cell.pinned && 'pinned',
    cell.played && 'played',
  ]
    .filter(Boolean)
    .join('; ');
}

/** `column` is its place in the week. A day with a `name` is outside the week, and takes a row to itself. */
function DayCell({
  cell,
  column,
  name,
  measures,
  onOpen,
}: Props & { cell: Cell; column?: number; name?: string }) {
  const { temperature, rain, wind } = measures;
  const { day, storm, precipitationMm } = cell;
  const marks = { apart: name, played: cell.played, stormy: storm, chosen: day === chosenDay.value };
  const classes = Object.entries(marks).flatMap(([mark, on]) => (on ? `calendar-${mark}` : []));
  const words = wordsFor(cell, measures);
  return (
    <button
      class={['calendar-day', ...classes].join(' ')}
      style={column === undefined ? undefined : { gridColumnStart: column + 1 }}
      aria-current={day === campaign.value.today && 'date'}
      title={words}
      onClick={() => onOpen(day)}
    >
      <span class="unseen">{words}</span>
      <span class="calendar-face" aria-hidden="true">
        <span class="calendar-number">{name ?? cell.number}</span>
        <span class="calendar-signs">
          {cell.pinned && <Icon name="pin" />}
          {cell.moons.map(({ phase, label }) => (
            <MoonIcon key={label} phase={phase} />
          ))}
        </span>
        <span class="calendar-sky">{storm ? <Icon name="storm" /> : <SkyIcon sky={cell.sky} />}</span>
        <span class="calendar-degrees">
          <b>{temperature.value(cell.highC)}°</b> <span class="faint">{temperature.value(cell.lowC)}°</span>
        </span>
        <span class="calendar-more">
          <span>
            <WindIcon fromDeg={cell.windFromDeg} />
            {wind.value(cell.windKmh)}
          </span>
          {storm ? (
            <b>{storm}</b>
          ) : (
            <span class="calendar-fall">{precipitationMm > 0 && rain.text(precipitationMm)}</span>
          )}
        </span>
      </span>
    </button>
  );
}

export function Month({ month: { weekdays, parts }, ...props }: Props & { month: MonthView }) {
  const weekly = weekdays.length > 1 && weekdays.length <= MOST_COLUMNS;
  const columns = weekly ? weekdays.length : PLAIN_COLUMNS;
  const isApart = (cell: Cell) => weekly && cell.weekday === undefined;
  return (
    <section class="stack calendar-month" aria-label="The month">
      <div class="calendar-grid" style={{ '--days': columns }}>
        {weekly &&
          weekdays.map((name, index) => (
            <span key={index} class="calendar-weekday" title={name} aria-hidden="true">
              <span>{name}</span>
              <span>{name.length > 4 ? name.slice(0, 3) : name}</span>
            </span>
          ))}
        {parts.map(({ name, festival, cells }, nth) => (
          <Fragment key={nth}>
            {nth > 0 && cells.length > 1 && !cells.every(isApart) && <h2>{name}</h2>}
            {cells.map((cell) =>
              isApart(cell) || (festival && cells.length === 1) ? (
                <DayCell key={cell.day} {...props} cell={cell} name={cell.label} />
              ) : (
                <DayCell key={cell.day} {...props} cell={cell} column={weekly ? cell.weekday : undefined} />
              ),
            )}
          </Fragment>
        ))}
      </div>
      <p class="row faint small calendar-key" aria-hidden="true">
        <span>
          <i class="calendar-played" /> played
        </span>
        <span>
          <Icon name="pin" /> pinned
        </span>
        <span>
          <Icon name="storm" /> great storm
        </span>
        <span>
          <MoonIcon phase={0.5} /> full moon
        </span>
        <span class="calendar-more">
          <WindIcon fromDeg={270} /> wind, {props.measures.wind.unit}
        </span>
      </p>
    </section>
  );
}
