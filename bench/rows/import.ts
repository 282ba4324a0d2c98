import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { once, times } from '../../src/core/lists.ts';
import { azgaarSave } from '../../test/support/azgaar.ts';
import type { Row } from '../row.ts';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** The generator's finest grid, of 100,000 cells, with 1,000 ports, and a drawing that brings it to 50 MB. */
function largeSave(): string {
  const picture = times(250, (row) =>
    times(400, (column) => (row % 10 < 5 || column % 10 < 4 ? '~' : '.')).join(''),
  );
  const burgs = times(1000, (index) => ({
    name: `Port ${index}`,
    x: (index % 40) * 100 + 45,
    y: Math.floor(index / 40) * 100 + 55,
    port: 1,
    population: index,
  }));
  return azgaarSave({ picture, burgs, drawing: '<path d="M10,10L20,20L30,10Z"/>\n'.repeat(1_500_000) });
}

const measured = once(() => {
  const cwd = mkdtempSync(join(tmpdir(), 'weatherglass-'));
  try {
    writeFileSync(join(cwd, 'large.map'), largeSave());
    const args = ['--import', REPORT_MEMORY, resolve('dist/cli/weatherglass.cjs'), 'import', 'large.map'];
    const started = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    return {
      seconds: (performance.now() - started) / 1000,
      megabytes: Number(/\d+\s*$/.exec(stdout)?.[0]) / 1000,
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
});

export const rows: Row[] = [
  { work: 'import a 50 MB Azgaar save', unit: 's', target: { most: 5 }, measure: () => measured().seconds },
  {
    work: 'import a 50 MB Azgaar save: peak memory',
    unit: 'MB',
    target: { most: 1000 },
    measure: () => measured().megabytes,
  },
];
