import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { createWorld, parseCampaign } from '../../src/index.ts';
import { button, downloadOf, drop, expectUsable, goTo, heading, openApp, PHONE } from './support.ts';

const world = createWorld(parseCampaign(readFileSync('examples/archipelago.yaml', 'utf8')));

test('the GM jumps to a date, sees its year as a chart, and opens a day', async () => {
  const { page } = await openApp('calendar');
  await expectUsable(page);
  await page.getByLabel('Go to a date').fill('30 February 1600');
  await button(page, 'Go').click();
  await page.getByRole('alert').waitFor();
  await page.getByLabel('Go to a date').fill('29 February 1600');
  await button(page, 'Go').click();
  await heading(page, 'February 1600');
  expect(await page.locator('.calendar-day').count()).toBe(29);

  await button(page, 'Year').click();
  await page.locator('canvas').waitFor();
  await expectUsable(page);
  await button(page, 'July').click();
  await button(page, /, 4 July 1600/).click();
  expect(await page.locator('.aloud').textContent()).toBe(world.day('1600-07-04').summary);
  await button(page, 'Skip to it').click();
  await button(page, 'Next day').waitFor();
  await heading(page, '4 July 1600');
});

test('the next day that fits is the first that does', async () => {
  const { page } = await openApp('calendar');
  const ahead = world.days(world.today + 1, 400);
  const found = page.getByRole('list', { name: 'Days that fit' }).getByRole('button').first();
  const firstIs = (day) => found.filter({ hasText: ` ${world.calendar.written(day.day)}` }).waitFor();
  await button(page, 'Thunder').click();
  await firstIs(ahead.find(({ hours }) => hours.some(({ thunder }) => thunder)));

  await button(page, 'Something else…').click();
  await page.getByLabel('High at most').fill('18');
  await button(page, 'Find it').click();
  await firstIs(ahead.find(({ highC }) => highC <= 18));
  await expectUsable(page);
  await page.getByLabel('High at most').fill('-60');
  await button(page, 'Find it').click();
  await page.getByText('No such day comes to Westhaven').waitFor();
});

test('on a phone, a month of tendays shows its festival, its pins and its played days', async () => {
  const { page } = await openApp('today', { viewport: PHONE, colorScheme: 'dark' });
  await drop(
    page,
    'realms.yaml',
    'calendar: harptos\ntoday: 1492-01-05\npins: [{ date: 1492-01-09, highC: -30 }]\n',
  );
  await heading(page, /5 Hammer/);
  await button(page, /Next day/).click();
  await heading(page, /6 Hammer/);
  await goTo(page, 'calendar');
  await button(page, /Midwinter/).waitFor();
  await button(page, /\b5 Hammer.*played/).waitFor();
  await button(page, /\b9 Hammer.*-30 °C.*pinned/).waitFor();
  await expectUsable(page);
});

test("the almanac and the exports are saved, and the players' keep the future back", async () => {
  const { page } = await openApp('calendar');
  const truth = world.day(world.today + 20).summary;
  const save = button(page, 'Save the file');
  await button(page, 'Print or export').click();
  await expectUsable(page);
  await button(page, 'Print').click();
  await page.frameLocator('#printed').getByText('Westhaven').first().waitFor({ state: 'attached' });

  await page.getByLabel('What', { exact: true }).selectOption('day-notes');
  const [zip] = await Promise.all([page.waitForEvent('download'), save.click()]);
  const notes = unzipSync(readFileSync(await zip.path()));
  expect(Object.keys(notes)).toHaveLength(31);
  expect(strFromU8(notes['1492-05-21 Westhaven.md'])).toContain(
    `highC: ${Math.round(world.day('1492-05-21').highC)}`,
  );

  await page.getByLabel('What', { exact: true }).selectOption('days');
  expect(await downloadOf(page, save)).toContain(truth);
  await button(page, 'For the players').click();
  const outlook = await downloadOf(page, save);
  expect(outlook).toContain(world.outlook(world.today + 20).summary);
  expect(outlook).not.toContain(truth);
});
