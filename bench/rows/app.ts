/** The built app (`dist/app`, or `$APP`) in real Chromium (on the path, or `$CHROMIUM`). */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import sirv from 'sirv';
import { openCampaign } from '../../src/campaign/campaign.ts';
import { advance } from '../../src/campaign/play.ts';
import { at } from '../../src/core/lists.ts';
import { sum } from '../../src/core/maths.ts';
import type { Row } from '../row.ts';
import { terrainOf } from './map.ts';

const APP = process.env.APP ?? 'dist/app';
const HOURS_PLAYED = 60;
const TAPS = 21;

/** `served` holds the path of each request so far, the worker's among them. */
async function onFirstScreen(use: (page: Page, served: string[], browser: Browser) => Promise<number>) {
  // Playwright cannot be bundled with the rest of the benchmark.
  const { chromium } = createRequire(import.meta.url)('playwright-core') as typeof import('playwright-core');
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  const served: string[] = [];
  const server = createServer(sirv(APP)).on('request', ({ url = '' }) => served.push(url));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({ executablePath });
  try {
    // The service worker fetches every file for later, which the first screen does not wait for.
    const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, serviceWorkers: 'block' });
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await page.locator('main h1').waitFor();
    await page.waitForLoadState('networkidle');
    return await use(page, served, browser);
  } finally {
    await browser.close();
    server.close();
  }
}

function scriptKb(served: readonly string[]): number {
  const scripts = [...new Set(served)].filter((path) => path.endsWith('.js'));
  return sum(scripts.map((path) => gzipSync(readFileSync(join(APP, path))).length)) / 1000;
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly dur?: number;
  readonly args?: { readonly name?: string };
}

function longestTaskMs(trace: Buffer): number {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error('the trace holds no task of the main thread');
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

async function openFile(page: Page, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'large.yaml'));
    return transfer;
  }, text);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByText('as a campaign of its own').waitFor();
}

async function playLargeMap(page: Page, _: unknown, browser: Browser): Promise<number> {
  const rows = terrainOf(100).map((row) => `    ${row}\n`);
  const text = `map:\n  name: Large\n  hexMiles: 24\n  latitudeDeg: 35\n  terrain: |\n${rows.join('')}`;
  await openFile(page, text);
  await page.getByRole('link', { name: 'Map', exact: true }).click();
  await page.getByRole('heading', { name: 'Large' }).waitFor();
  await page.locator('.map-sheet').waitFor();
  const slider = await page.getByRole('slider', { name: 'Time' }).elementHandle();
  const lastHour = Number(await slider.inputValue()) + HOURS_PLAYED;

  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await page.keyboard.press('p');
  await page.waitForFunction(
    ([input, hour]) => (input as HTMLInputElement).valueAsNumber >= hour,
    [slider, lastHour] as const,
    { polling: 500, timeout: 120_000 },
  );
  return longestTaskMs(await browser.stopTracing());
}

/** Runs in the page: the time from the key to the new date in the heading. */
function nextDayMs(): Promise<number> {
  const start = performance.now();
  return new Promise((done) => {
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => done(performance.now() - start)).observe(
      document.querySelector('main h1') ?? document,
      changes,
    );
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'n', bubbles: true }));
  });
}

async function playLongCampaign(page: Page): Promise<number> {
  const example = openCampaign(readFileSync('examples/archipelago.yaml', 'utf8'));
  await openFile(page, (await advance(example, { days: 3650 })).text);
  await page.getByRole('heading', { name: '1502' }).waitFor();
  const all: number[] = [];
  while (all.length < TAPS) all.push(await page.evaluate(nextDayMs));
  return at(
    all.sort((a, b) => a - b),
    TAPS >> 1,
  );
}

export const rows: Row[] = [
  {
    work: 'app: gzipped script of the first screen, worker included',
    unit: 'kB',
    target: { most: 150 },
    measure: () => onFirstScreen((_, served) => Promise.resolve(scriptKb(served))),
  },
  {
    work: 'app: longest main-thread task while a 100 × 100 map plays',
    unit: 'ms',
    target: { most: 50 },
    measure: () => onFirstScreen(playLargeMap),
  },
  {
    work: 'app: Next day, with ten years of six places logged',
    unit: 'ms',
    target: { most: 100 },
    measure: () => onFirstScreen(playLongCampaign),
  },
];
