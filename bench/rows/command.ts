import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { toYaml } from '../../src/campaign/edit.ts';
import { times } from '../../src/core/lists.ts';
import { SYSTEM_IDS } from '../../src/map/site.ts';
import { medianMs, type Row } from '../row.ts';

const COMMAND = resolve('dist/cli/weatherglass.cjs');
const ARCHIPELAGO = resolve('examples/archipelago.yaml');
const ODDS = [...'voyage --from Westhaven --to Eastport --runs 1000 --campaign'.split(' '), ARCHIPELAGO];

type Run = (...args: string[]) => unknown;

function inFolder(measure: (run: Run, campaign: string) => number): number {
  const cwd = mkdtempSync(join(tmpdir(), 'weatherglass-'));
  try {
    return measure(
      (...args) => execFileSync(process.execPath, [COMMAND, ...args], { cwd, stdio: 'ignore' }),
      join(cwd, 'campaign.yaml'),
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Node reads any extra certificates at every start. That can treble `node -e 0`, which flatters a ratio to it. */
function startUp(work: string, setUp?: (run: Run, campaign: string) => void): Row[] {
  const rowOf = (bare: boolean): Row => ({
    work: `forecast, whole process: ${work}${bare ? ', without NODE_EXTRA_CA_CERTS' : ''}`,
    unit: '× node -e 0',
    target: { most: 2.5 },
    measure: () =>
      inFolder((run, campaign) => {
        if (bare) delete process.env.NODE_EXTRA_CA_CERTS;
        setUp?.(run, campaign);
        return (
          medianMs(() => run('forecast')) /
          medianMs(() => execFileSync(process.execPath, ['-e', '0'], { stdio: 'ignore' }))
        );
      }),
  });
  return process.env.NODE_EXTRA_CA_CERTS ? [rowOf(false), rowOf(true)] : [rowOf(false)];
}

function growth(work: string, timeAt: (scale: number, run: Run, campaign: string) => number): Row {
  const ms = (scale: number) => inFolder((run, campaign) => timeAt(scale, run, campaign));
  return {
    work: `ten times the ${work}`,
    unit: '× the time',
    target: { most: 12 },
    measure: () => ms(10) / ms(1),
  };
}

export const rows: Row[] = [
  ...startUp('no campaign'),
  ...startUp('a new campaign', (run) => run('init')),
  ...startUp('ten years logged', (run) => {
    run('init');
    run('advance', '3650');
  }),
  ...startUp('a map', (_, campaign) => copyFileSync(ARCHIPELAGO, campaign)),
  ...startUp('a map, and ten years logged at six places', (run, campaign) => {
    copyFileSync(ARCHIPELAGO, campaign);
    run('advance', '3650');
  }),
  ...SYSTEM_IDS.map((system): Row => ({
    work: `odds from 1,000 passages, whole process: ${system}`,
    unit: 'rolls',
    target: { most: 400_000 },
    measure: (rollMs) => inFolder((run) => medianMs(() => run(...ODDS, '--system', system))) / rollMs,
  })),
  growth('days', (scale, run) => medianMs(() => run('--days', `${2000 * scale}`, '--format', 'csv'))),
  growth('log', (scale, run) => {
    run('init');
    run('advance', `${3650 * scale}`);
    return medianMs(() => run('advance'));
  }),
  growth('pins', (scale, run, campaign) => {
    run('init');
    const pins = times(1000 * scale, (year) => ({ date: `${1000 + year}-01-01`, highC: 5 }));
    writeFileSync(campaign, readFileSync(campaign, 'utf8') + toYaml({ pins }));
    return medianMs(() => run('forecast'));
  }),
];
