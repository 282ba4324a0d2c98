/** Opens the built app in real Chromium. Any console error, or request to another origin, fails the test. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { expect, onTestFinished } from 'vitest';

export const APP = process.env.APP ?? 'dist/app';
export const DESKTOP = { width: 1280, height: 860 };
export const PHONE = { width: 360, height: 740 };
const SUB_PATH = '/some/sub/path';

export const launch = () =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
  });

/** Serves the app under a sub-path, as GitHub Pages does. */
async function serve() {
  const files = sirv(APP, { dev: true });
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(SUB_PATH) ? request.url.slice(SUB_PATH.length) : '/missing';
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, stop };
}

/** A new browser with nothing stored. `options` are Playwright's, for a context. */
export async function openApp(view = 'today', { url: given, before, ...options } = {}) {
  const [browser, server] = await Promise.all([launch(), serve()]);
  const url = given ?? server.url;
  const context = await browser.newContext({ viewport: DESKTOP, serviceWorkers: 'block', ...options });
  const faults = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on(
    'request',
    (request) => /^http/.test(request.url()) && !request.url().startsWith(url) && faults.push(request.url()),
  );
  onTestFinished(async () => {
    await browser.close();
    server.stop();
    expect(faults).toEqual([]);
  });
  await before?.(context);
  const page = await context.newPage();
  await page.goto(`${url}#/${view}`);
  await page.locator('main h1').waitFor();
  return { page, context, url, server };
}

/** Text names a button exactly; a pattern, in part. */
export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** Of several alike, the last is the one in the open dialog. */
export const press = (page, name) => button(page, name).last().click();

export const box = (page, label) => page.getByLabel(label, { exact: true }).last();

export const heading = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();

export async function goTo(page, view) {
  await page.locator(`a[href="#/${view}"]`).first().click();
  await expect.poll(() => page.title()).toMatch(new RegExp(`^${view}`, 'i'));
}

/** Drops a file on the page, as a GM would. */
export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** The text of the file that clicking `button` saves. */
export async function downloadOf(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** The open campaign's file. */
export async function fileOf(page) {
  await goTo(page, 'campaigns');
  return downloadOf(page, button(page, "Save this campaign's file"));
}

/** What the browser has stored: the campaigns, the most recently used first, the pieces of their texts by key, and the steps of undo and redo. */
export const storeOf = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const db = await result(indexedDB.open('weatherglass'));
    const names = ['campaigns', 'pieces', 'steps'];
    const transaction = db.transaction(names);
    const [listed, pieces, history] = names.map((name) => transaction.objectStore(name));
    const [all, keys, texts, steps] = await Promise.all(
      [listed.getAll(), pieces.getAllKeys(), pieces.getAll(), history.getAll()].map(result),
    );
    db.close();
    return {
      campaigns: all.sort((a, b) => b.usedAt - a.usedAt),
      pieces: Object.fromEntries(keys.map((key, index) => [key, texts[index]])),
      steps,
    };
  });

/** No serious finding by axe, and nothing wider than the screen. */
export async function expectUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
