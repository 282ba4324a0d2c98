import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorld, parseCampaign } from '../../src/index.ts';
import { button, expectUsable, openApp, PHONE, press } from './support.ts';

const world = createWorld(parseCampaign(readFileSync('examples/archipelago.yaml', 'utf8')));
const words = (page) => page.locator('.aloud').textContent();

test('a first visit shows the example world, and one key or tap moves it on', async () => {
  const { page } = await openApp();
  expect(await words(page)).toBe(world.day().summary);
  await expectUsable(page);
  await page.keyboard.press('n');
  await expect.poll(() => words(page)).toBe(world.day(world.today + 1).summary);
  await page.getByRole('button', { name: 'Next watch' }).click();
  await page.getByText('today, 04:00').waitFor();
  const { temperatureC } = world.day(world.today + 1).hours[4];
  await page
    .locator('.reading p', { hasText: new RegExp(`^04:00 .* ${Math.round(temperatureC)}\\s°C`) })
    .waitFor();

  // A stray key says what it did, and nothing that it undoes is lost.
  await page.keyboard.press('z');
  await press(page, 'Redo');
  await page.getByText('today, 04:00').waitFor();
  await page.keyboard.press('r');
  await page.getByText('Rerolled this day').waitFor();
});

test('on a phone in the dark, a day is pinned, rerolled, explained and undone', async () => {
  const { page } = await openApp('today', { viewport: PHONE, colorScheme: 'dark' });
  await expectUsable(page);
  await page.getByRole('button', { name: 'Pin', exact: true }).click();
  await page.getByLabel('What falls').selectOption('snow');
  await page.getByLabel('High').fill('30');
  await page.getByRole('button', { name: 'Pin it' }).click();
  await page.getByText('contradicts itself').waitFor();
  await expectUsable(page);
  await page.getByLabel('High').fill('-5');
  await page.getByRole('button', { name: 'Pin it' }).click();
  await expect.poll(() => page.locator('.high').textContent()).toBe('-5°');
  await page.getByText('snow, high -5 °C').waitFor();

  await page.getByRole('button', { name: 'Reroll' }).click();
  await expect.poll(() => page.locator('.high').textContent()).not.toBe('-5°');
  await page.getByRole('button', { name: 'Show the dice' }).click();
  await page.getByText('Pinned: reroll 1').waitFor();
  await page.keyboard.press('Escape');

  for (let undo = 0; undo < 2; undo++) await button(page, 'Undo').first().click();
  await expect.poll(() => words(page)).toBe(world.day().summary);
});
