import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseCampaign } from '../../src/index.ts';
import { newFolder } from '../support/command.ts';
import { APP, button, downloadOf, drop, expectUsable, fileOf, goTo, openApp, PHONE } from './support.ts';

const showsDate = (page, date) => page.getByRole('heading', { name: date }).waitFor();
const nextDay = (page) => page.getByRole('button', { name: 'Next day' }).click();

async function begin(page) {
  await goTo(page, 'campaigns');
  await page.getByLabel('Climate').selectOption('bergen');
  await page.getByLabel('Calendar').selectOption('harptos');
  await page.getByLabel('Date').fill('4 Ches 1492');
  await expectUsable(page);
  await page.getByRole('button', { name: 'Begin' }).click();
  await showsDate(page, '4 Ches 1492');
}

test('a campaign takes three choices, and is there after a reload with no network', async () => {
  const { page, server } = await openApp('today', { serviceWorkers: 'allow', viewport: PHONE });
  await page.waitForFunction('navigator.serviceWorker.controller');
  server.stop();
  await begin(page);
  await nextDay(page);
  await showsDate(page, '5 Ches 1492');
  await page.reload();
  await showsDate(page, '5 Ches 1492');
});

test('the single file works from the disk, and keeps its campaign', async () => {
  const { page } = await openApp('today', { url: pathToFileURL(resolve(APP, 'weatherglass.html')).href });
  await begin(page);
  await page.reload();
  await showsDate(page, '4 Ches 1492');
});

test('a campaign goes out to the command and comes back, and both play it alike', async () => {
  const { page } = await openApp();
  const folder = newFolder();
  await begin(page);
  folder.save(await fileOf(page));
  await goTo(page, 'today');
  await nextDay(page);
  await showsDate(page, '5 Ches 1492');
  folder.run('advance');
  expect(await fileOf(page)).toBe(folder.read());

  const [day] = folder.json('advance');
  await drop(page, 'campaign.yaml', folder.read());
  await showsDate(page, '6 Ches 1492');
  expect(await page.locator('.aloud').textContent()).toBe(day.summary);
});

test('two tabs that change a campaign at once both count', async () => {
  // With no word passing between the tabs, only the store itself can keep them apart.
  const before = (context) => context.addInitScript('BroadcastChannel.prototype.postMessage = () => {}');
  const { page, context, url } = await openApp('today', { before });
  await begin(page);
  const other = await context.newPage();
  await other.goto(url);
  await showsDate(other, '4 Ches 1492');
  await nextDay(page);
  await showsDate(page, '5 Ches 1492');
  await nextDay(other);
  await showsDate(other, '6 Ches 1492');
});

test("a tab follows another's changes", async () => {
  const { page, context, url } = await openApp();
  await begin(page);
  const other = await context.newPage();
  await other.goto(url);
  await nextDay(other);
  await showsDate(page, '5 Ches 1492');
});

test.each([
  ['full', "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"],
  ['refused', "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"],
])('a %s store is told to the GM, who can still save the file', async (_, script) => {
  const { page } = await openApp('today', { before: (context) => context.addInitScript(script) });
  await nextDay(page);
  const text = await downloadOf(page, page.getByRole('alert').getByRole('button', { name: 'Save the file' }));
  expect(Object.keys(parseCampaign(text).log.days).length).toBeGreaterThan(0);
});

test('a hostile name stays text, and a broken file changes nothing', async () => {
  const { page } = await openApp();
  const name = '<img src=x onerror=alert(1)><script>alert(1)</script>';
  await drop(page, 'odd.yaml', stringify({ name, home: name, places: { [name]: 'cairo' } }));
  await page.getByRole('link', { name }).waitFor();
  await drop(page, 'broken.yaml', 'seed: x\nclimate: bergan\n');
  await page.getByText('broken.yaml:2: no climate "bergan"').waitFor();
  await goTo(page, 'players');
  await page.getByRole('heading', { name }).waitFor();
  expect(await page.locator('img, body script').count()).toBe(0);
});

test('a saved campaign that will not open is offered as a file, and the one before it opens', async () => {
  const { page } = await openApp();
  await begin(page);
  const text = 'format: 99\n';
  await page.evaluate(
    async (saved) => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const db = await result(indexedDB.open('weatherglass'));
      await result(db.transaction('campaigns', 'readwrite').objectStore('campaigns').put(saved));
    },
    { id: 'later', name: 'Later', text, revision: 1, usedAt: Date.now() + 1e6 },
  );
  await page.reload();
  await showsDate(page, '4 Ches 1492');
  await page.getByRole('alert').getByText('Update Weatherglass').waitFor();
  expect(await downloadOf(page, button(page, 'Save its file'))).toBe(text);
});
