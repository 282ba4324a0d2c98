import { expect, test } from 'vitest';
import { openCampaign } from '../../src/campaign/campaign.ts';
import { rollToday } from '../../src/campaign/own-roll.ts';
import { button, drop, expectUsable, goTo, openApp, PHONE } from './support.ts';

const asks = (page, die) => page.getByRole('heading', { name: `Roll ${die}` }).waitFor();

async function tap(page, ...faces) {
  for (const face of faces) await button(page, String(face)).click();
}

test('a rule asks for each die in turn, and a die can be taken back', async () => {
  const { page } = await openApp('dice');
  await page.getByLabel('What to roll').selectOption('lightning');
  await asks(page, 'd%');
  await tap(page, '50', 5);
  await page.getByRole('heading', { name: 'Result' }).waitFor();
  await button(page, 'Take back').click();
  await tap(page, '00', 1);
  await asks(page, '6d6');
  await tap(page, 6, 6);
  await expectUsable(page);
  await page.getByLabel('Or type several').fill('6 7');
  await button(page, 'Add').click();
  await page.getByText('cannot show 7').waitFor();
  await page.getByLabel('Or type several').fill('6 5 4 3');
  await button(page, 'Add').click();
  await page.locator('.dice-words', { hasText: '30' }).waitFor();
});

test("under a dice system, the GM's dice become today's weather", async () => {
  const text = 'name: Diced\nsystem: threshold\nclimate: sydney\n';
  const open = openCampaign(text);
  const rolled = openCampaign(rollToday(open, open.world.site(), { faces: [6, 6, 20] }).text);
  expect(rolled.world.day().highC).not.toBe(open.world.day().highC);

  const { page } = await openApp('today', { viewport: PHONE, colorScheme: 'dark' });
  await drop(page, 'diced.yaml', text);
  await page.getByRole('link', { name: 'Diced' }).waitFor();
  await goTo(page, 'dice');
  await tap(page, 6, 6, 20);
  await expectUsable(page);
  await button(page, 'Roll the rest').click();
  await button(page, "Use it as today's weather").click();
  expect(await page.locator('.aloud').textContent()).toBe(rolled.world.day().summary);
});

test('under natural weather, a rolled day is pinned', async () => {
  const { page } = await openApp('dice');
  await asks(page, 'd6');
  for (const face of '664') await page.keyboard.press(face);
  const words = await page.locator('.dice-words').textContent();
  await expectUsable(page);
  await button(page, "Use it as today's weather").click();
  await button(page, 'Unpin').waitFor();
  expect(await page.locator('.aloud').textContent()).toBe(words);
});

test("a rule's figures are typed in the campaign's units", async () => {
  const { page } = await openApp();
  await drop(page, 'miles.yaml', 'name: Miles\nunits: imperial\n');
  await page.getByRole('link', { name: 'Miles' }).waitFor();
  await goTo(page, 'dice');
  await page.getByLabel('What to roll').selectOption('beaufort');
  await page.getByLabel('Wind, mph').fill('42');
  await page.locator('.dice-words', { hasText: /force 8/i }).waitFor();
});
