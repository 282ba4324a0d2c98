import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { medianMs, type Row } from '../row.ts';

const COMMAND = resolve('dist/cli/weatherglass.cjs');

function almanac(work: string, ...args: string[]): Row {
  return {
    work: `a year's almanac, whole process: ${work}`,
    unit: 'ms',
    target: { most: 1000 },
    measure: () =>
      medianMs(() => execFileSync(process.execPath, [COMMAND, 'almanac', ...args], { stdio: 'ignore' })),
  };
}

export const rows: Row[] = [
  almanac('a port on a map', '--campaign', 'examples/archipelago.yaml'),
  almanac('threshold dice', '--campaign', 'examples/sydney.yaml'),
];
