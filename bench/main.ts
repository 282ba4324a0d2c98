/** `npm run bench -- [words]` times the rows that have all those words, each against its target. */
import { execFileSync } from 'node:child_process';
import { at } from '../src/core/lists.ts';
import { markdownRows } from '../src/report/markdown.ts';
import { yardstickMs } from './row.ts';
import { rows as almanac } from './rows/almanac.ts';
import { rows as app } from './rows/app.ts';
import { rows as command } from './rows/command.ts';
import { rows as days } from './rows/days.ts';
import { rows as imports } from './rows/import.ts';
import { rows as journey } from './rows/journey.ts';
import { rows as map } from './rows/map.ts';
import { rows as sea } from './rows/sea.ts';

const ROWS = [days, map, sea, journey, command, app, imports, almanac].flat();

async function measure(index: number): Promise<void> {
  const row = at(ROWS, index);
  const { work, unit, target } = row;
  const rollMs = yardstickMs();
  const value = await row.measure(rollMs);
  const [goal, met] =
    'least' in target
      ? [`at least ${target.least}`, value >= target.least]
      : [`at most ${target.most}`, value <= target.most];
  const cells = [
    work,
    `${Number(value.toPrecision(3))} ${unit}`,
    goal,
    met ? 'met' : 'missed',
    Math.round(1 / rollMs) * 1000,
  ];
  process.stdout.write(markdownRows([cells]));
}

/** Each row has a process of its own, so that what the engine learnt from one does not slow or speed another. */
function measureAll(words: readonly string[]): void {
  process.stdout.write(
    markdownRows([['work', 'measured', 'target', '', 'rolls a second'], Array<string>(5).fill('---')]),
  );
  for (const [index, { work }] of ROWS.entries())
    if (words.every((word) => work.includes(word)))
      execFileSync(process.execPath, [at(process.argv, 1), '--row', String(index)], { stdio: 'inherit' });
}

const words = process.argv.slice(2);
if (words[0] === '--row') await measure(Number(words[1]));
else measureAll(words);
