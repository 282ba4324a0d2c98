/** Measures `natural` seas and cyclones against real ones, and fails on a miss. `--write` puts the tables in the manual. */
import { readFileSync, writeFileSync } from 'node:fs';
import { markdownTable } from '../src/report/markdown.ts';
import { BUOYS, buoyFigures } from './sea/buoys.ts';
import { cycloneFigures } from './sea/cyclones.ts';

const YEARS = 200;

const pages = {
  'docs/sea.md': BUOYS.flatMap((buoy) => buoyFigures(buoy, YEARS)),
  'docs/storms.md': cycloneFigures(YEARS),
};

for (const [page, figures] of Object.entries(pages)) {
  const table = markdownTable({
    headings: ['figure', 'real', 'Weatherglass', 'target'],
    rows: figures.map(({ name, real, measured, met }) => [name, real, measured, met ? 'met' : 'missed']),
  });
  console.log(table);
  if (figures.some(({ met }) => !met)) process.exitCode = 1;
  if (process.argv.includes('--write')) {
    const marked = /(?<=<!-- figures -->\n)[^]*?(?=<!-- end of figures -->)/;
    writeFileSync(page, readFileSync(page, 'utf8').replace(marked, `\n${table}\n`));
  }
}
