import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseCampaign } from '../../src/index.ts';
import { newFolder } from '../support/command.ts';
import {
  APP,
  button,
  downloadOf,
  drop,
  expectUsable,
  fileOf,
  goTo,
  openApp,
  PHONE,
  press,
  storeOf,
} from './support.ts';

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

test('a double tap on Begin starts one campaign', async () => {
  const { page } = await openApp('campaigns');
  await button(page, 'Begin').evaluate(async (begin) => {
    begin.click();
    await Promise.resolve();
    begin.click();
  });
  await page.locator('.aloud').waitFor();
  await page.locator('.masthead:not(.busy)').waitFor();
  expect((await storeOf(page)).campaigns).toHaveLength(1);
});

test('a file that is opened is shown only once it is saved', async () => {
  const { page } = await openApp();
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...scope) {
      const begun = transaction.apply(this, scope);
      begun.addEventListener(
        'complete',
        () => (window.nameWhenSaved ??= document.querySelector('.campaign-name').textContent),
      );
      return begun;
    };
  });
  await drop(page, 'mine.yaml', 'name: Mine\n');
  await page.getByText('as a campaign of its own').waitFor();
  expect(await page.evaluate('nameWhenSaved')).toBe('The Saffron Sea');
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

test("a tab follows another's changes, and can undo them", async () => {
  const { page, context, url } = await openApp();
  await begin(page);
  const other = await context.newPage();
  await other.goto(url);
  await nextDay(other);
  await showsDate(page, '5 Ches 1492');
  await press(page, 'Undo');
  await showsDate(other, '4 Ches 1492');
});

test('undo and redo outlast a reload, and only the last fifty steps are kept', async () => {
  const { page } = await openApp();
  const text = 'name: Long # mine\ntoday: 1492-01-30\nplaces: { Keep: bergen, Oasis: cairo }\n';
  const pressAll = async (keys, date) => {
    for (const key of keys) await page.keyboard.press(key);
    await showsDate(page, date);
    await page.locator('.masthead:not(.busy)').waitFor();
  };
  await drop(page, 'long.yaml', text);
  await showsDate(page, '30 January 1492');
  await pressAll('nnn', '2 February 1492');
  const played = await fileOf(page);
  await goTo(page, 'today');
  await pressAll('z', '1 February 1492');
  await page.reload();
  await showsDate(page, '1 February 1492');
  await pressAll('zz', '30 January 1492');
  expect(await fileOf(page)).toBe(text);

  await goTo(page, 'today');
  await page.reload();
  await showsDate(page, '30 January 1492');
  await pressAll('yyy', '2 February 1492');
  expect(await fileOf(page)).toBe(played);
  await goTo(page, 'today');
  await showsDate(page, '2 February 1492');
  await pressAll('n'.repeat(59), '1 April 1492');
  expect((await storeOf(page)).steps).toHaveLength(50);
});

test("the second version's store is taken over", async () => {
  const fill = () => {
    if (location.href === 'about:blank') return;
    const request = indexedDB.open('weatherglass', 2);
    request.onupgradeneeded = () => {
      const listed = { id: 'old', name: 'Old', revision: '1', usedAt: 1, keys: ['1/0'] };
      request.result.createObjectStore('campaigns', { keyPath: 'id' }).put(listed);
      request.result.createObjectStore('pieces').put('today: 1492-03-04\n', '1/0');
    };
    request.onsuccess = () => request.result.close();
  };
  const { page } = await openApp('today', { before: (context) => context.addInitScript(fill) });
  await showsDate(page, '4 March 1492');
  await nextDay(page);
  await showsDate(page, '5 March 1492');
  expect((await storeOf(page)).steps).toHaveLength(1);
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

test("the first version's store is taken over, and a campaign in it that will not open is offered as a file", async () => {
  const texts = { Old: 'name: Old\ntoday: 1492-03-01 # the first\n', Later: 'format: 99\n' };
  const fill = (saved) => {
    if (location.href === 'about:blank') return;
    const request = indexedDB.open('weatherglass', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('campaigns', { keyPath: 'id' });
      for (const [usedAt, [name, text]] of Object.entries(saved).entries())
        store.put({ id: name, name, text, revision: 1, usedAt });
    };
    request.onsuccess = () => request.result.close();
  };
  const { page } = await openApp('today', { before: (context) => context.addInitScript(fill, texts) });
  await showsDate(page, '1 March 1492');
  await page.getByRole('alert').getByText('Update Weatherglass').waitFor();
  expect(await downloadOf(page, button(page, 'Save its file'))).toBe(texts.Later);
  expect(await fileOf(page)).toBe(texts.Old);
});

test('months of log come through play, undo and a reload to the letter, and leave nothing behind', async () => {
  const folder = newFolder();
  folder.save('name: Long\ntoday: 1492-01-01\nplaces: { Keep: bergen, Oasis: cairo }\n');
  folder.run('advance', '89');
  const { page } = await openApp();
  await drop(page, 'long.yaml', folder.read());
  await showsDate(page, '30 March 1492');
  await page.getByLabel('Place').selectOption('Oasis');
  for (const key of 'nnnnnzzy') await page.keyboard.press(key);
  await page.getByText('Redone').waitFor();
  await page.reload();
  await showsDate(page, '3 April 1492');
  expect(await page.locator('.place-picker option:checked').textContent()).toBe('Oasis');
  folder.run('advance', '4');
  expect(await fileOf(page)).toBe(folder.read());
  const { campaigns, pieces, steps } = await storeOf(page);
  expect(Object.keys(pieces)).toEqual(campaigns[0].keys.toSorted());
  expect(steps).toHaveLength(5);

  await press(page, 'Delete Long');
  await press(page, 'Delete it');
  await expect.poll(() => storeOf(page)).toEqual({ campaigns: [], pieces: {}, steps: [] });
});
