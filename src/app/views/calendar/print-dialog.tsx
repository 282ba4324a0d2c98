import { useEffect, useState } from 'preact/hooks';
import { useJob } from '../../engine/job.ts';
import { download } from '../../store/files.ts';
import { chosenPlace } from '../../store/state.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Select, Toggles } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { printHtml } from '../../ui/print.ts';
import { Progress } from '../../ui/progress.tsx';
import type { Paper } from './papers.ts';

const ZIP_HINT =
  'A zip to unpack into your vault. Take care not to unpack it over notes that you have added to.';

// prettier-ignore
const KINDS = [
  { id: 'almanac',     name: 'The almanac',               hint: 'A chart of the year, a page for each month, and tables.' },
  { id: 'sheet',       name: "The referee's sheet",       hint: 'The rules and tables for rolling the weather here with no screen.' },
  { id: 'day-notes',   name: 'Obsidian: a note a day',    hint: ZIP_HINT },
  { id: 'month-notes', name: 'Obsidian: a note a month',  hint: ZIP_HINT },
  { id: 'journal',     name: 'Foundry VTT: a journal',    hint: 'Create a journal entry, right-click it, and choose Import Data.' },
  { id: 'roll-table',  name: 'Foundry VTT: a roll table', hint: 'Create a roll table, right-click it, and choose Import Data.' },
  { id: 'days',        name: 'A spreadsheet (CSV)',       hint: 'A row for each day.' },
] as const;

const PERIODS = [
  { id: 'month', name: 'Month' },
  { id: 'season', name: 'Season' },
  { id: 'year', name: 'Year' },
] as const;

const READERS = [
  { id: 'gm', name: 'For the GM' },
  { id: 'players', name: 'For the players' },
] as const;

interface Props {
  /** A day of the month or year on show. */
  readonly day: number;
  readonly span: Paper['period'];
  readonly onClose: () => void;
}

export function PrintDialog({ day, span, onClose }: Props) {
  const [kind, setKind] = useState<Paper['kind']>('almanac');
  const [length, setLength] = useState<Paper['period']>(span);
  const [readers, setReaders] = useState<'gm' | 'players'>('gm');
  const job = useJob<() => void>();
  useEffect(() => job.value?.(), [job.value]);
  const printable = kind === 'almanac' || kind === 'sheet';
  const hasDays = kind !== 'sheet' && kind !== 'roll-table';
  const players = hasDays && readers === 'players';
  // A roll table is for one time of year.
  const periods = PERIODS.filter(({ id }) => hasDays || id !== 'year');
  const period = hasDays || length !== 'year' ? length : 'season';

  const make = (how: 'print' | 'save') =>
    job.run(async (engine) => {
      const { name, extension, content } = await engine.calendar.paper({
        kind,
        day,
        period,
        players,
        place: chosenPlace.value,
      });
      return () =>
        how === 'print' && typeof content === 'string'
          ? printHtml(content)
          : download(name, extension, content, 'application/octet-stream');
    });

  return (
    <Dialog title="Print or export" onClose={onClose}>
      <Select
        label="What"
        choices={KINDS}
        value={kind}
        onChange={setKind}
        hint={KINDS.find(({ id }) => id === kind)?.hint}
      />
      {kind !== 'sheet' && <Toggles label="How long" choices={periods} value={period} onChange={setLength} />}
      {hasDays && (
        <>
          <Toggles label="For whom" choices={READERS} value={readers} onChange={setReaders} />
          <p class="faint">
            {players
              ? 'Days to come are only what a weather-wise character would expect.'
              : 'It has the true weather of days to come, so keep it from the players.'}
          </p>
        </>
      )}
      <Progress job={job} label="Writing" />
      <div class="row">
        {printable && (
          <button class="primary" onClick={() => make('print')}>
            <Icon name="print" /> Print
          </button>
        )}
        <button class={printable ? undefined : 'primary'} onClick={() => make('save')}>
          <Icon name="download" /> Save the file
        </button>
      </div>
    </Dialog>
  );
}
