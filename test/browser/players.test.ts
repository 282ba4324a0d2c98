import { expect, test } from 'vitest';
import { sheetIn } from '../../src/app/views/players/sheet.ts';
import { createWorld, parseCampaign } from '../../src/index.ts';
import { drop, expectUsable, goTo, heading, openApp, press } from './support.ts';

const CAMPAIGN = `name: Secrets
seed: kraken-wakes
climate: rome
today: 1492-07-01
pins:
  - { date: 1492-07-03, highC: -37, precipitation: snow, events: [ash-fall] }
`;

test("the players' window follows the GM, and neither it nor its link holds the seed, a pin or the true future", async () => {
  const { page, context } = await openApp();
  await drop(page, 'secrets.yaml', CAMPAIGN);
  await page.getByRole('heading', { name: '1 July 1492' }).waitFor();
  await goTo(page, 'players');
  const [window] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('button', { name: "players' window" }).click(),
  ]);
  await window.getByText('1 July 1492').waitFor();
  await expectUsable(page);

  const world = createWorld(parseCampaign(CAMPAIGN));
  const sheet = sheetIn(new URL(window.url()).hash);
  expect(sheet.ahead.map(({ words }) => words)).toEqual(
    [1, 2, 3, 4, 5, 6].map((ahead) => world.outlook(world.today + ahead).summary),
  );
  const all = JSON.stringify(sheet) + (await window.locator('body').innerHTML());
  expect(all).not.toMatch(/kraken|ash-fall|snow|-37 /i);
  for (const { summary } of world.days(world.today + 1, 6)) expect(all).not.toContain(summary);
  expect(window.workers()).toEqual([]);
  await expectUsable(window);

  await goTo(page, 'today');
  await page.getByRole('button', { name: 'Next day' }).click();
  await window.getByText('2 July 1492').waitFor();

  // It outlasts a reload, and shows nothing of another day or campaign that the GM looks at.
  await window.evaluate("seen = []; addEventListener('hashchange', ({ newURL }) => seen.push(newURL))");
  await page.reload();
  await press(page, 'Look at the day after');
  await heading(page, '3 July 1492');
  await drop(page, 'other.yaml', 'name: Other\ntoday: 1600-01-01\n');
  await heading(page, '1 January 1600');
  await goTo(page, 'campaigns');
  await press(page, 'Open Secrets');
  await press(page, 'Next day');
  await window.getByText('3 July 1492').waitFor();
  const seen = await window.evaluate('seen');
  expect(seen.map((url) => sheetIn(new URL(url).hash).today.date)).toEqual([
    expect.stringContaining('3 July 1492'),
  ]);
});

test("the players' place is remembered", async () => {
  const { page } = await openApp('players');
  await page.getByLabel('Where they are').selectOption('Gullholm');
  await page.reload();
  await page.getByRole('heading', { name: 'Gullholm' }).waitFor();
});

test('a link that was cut short says so', async () => {
  const { context, url } = await openApp();
  const page = await context.newPage();
  await page.goto(`${url}#players=q1YqyElMTlWy`);
  await expect.poll(() => page.locator('main').textContent()).toContain('cut short');
});
