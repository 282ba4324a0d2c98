import { expect, test } from 'vitest';
import { box, button, drop, expectUsable, goTo, openApp, PHONE, press } from './support.ts';

const remarks = (page) => page.locator('.journeys-log p').allTextContents();

test('a voyage goes as its plan foretold, stops for orders, and can be edited', async () => {
  const { page } = await openApp('journeys');
  await box(page, 'To').selectOption('Gullholm');
  await box(page, 'Kind of ship').selectOption('sloop');
  // The job is kept from loading, so that it cannot be over before it is cancelled.
  await page.getByText(/nmi: about/).waitFor();
  await page.route('**/engine-*.js', () => undefined);
  const started = page.waitForEvent('worker');
  await press(page, 'Find the best month');
  const stopped = (await started).waitForEvent('close');
  await page.getByRole('progressbar').waitFor();
  await press(page, 'Cancel');
  await stopped;
  await page.unrouteAll();
  await button(page, 'Find the best month').waitFor();
  await press(page, 'See how it would go');
  await page.getByText('true weather').waitFor();
  const foretold = await remarks(page);
  await expectUsable(page);

  await press(page, 'Set sail now');
  await press(page, 'Until something happens');
  await page.getByText('Give orders, or carry on.').waitFor();
  await expect.poll(async () => (await remarks(page)).length).toBeGreaterThan(1);
  const played = (await remarks(page)).toReversed();
  expect(played).toEqual(foretold.slice(0, played.length));
  await press(page, 'Heave to');
  await page.getByRole('button', { name: 'Heave to', pressed: true }).waitFor();
  await expectUsable(page);

  await goTo(page, 'today');
  expect(await page.locator('.place-picker option:checked').textContent()).toBe('The ship');
  await goTo(page, 'journeys');
  await press(page, 'Edit');
  await box(page, 'Name').fill('Sea Wolf');
  await box(page, 'Hull points').fill('999');
  await press(page, 'Save');
  await page.getByText('Hull points: a sound sloop has').waitFor();
  await box(page, 'Hull points').fill('40');
  await press(page, 'Save');
  await page.getByRole('heading', { name: 'Sea Wolf' }).waitFor();
  await page.getByText(/^40 of \d+$/).waitFor();
  expect(await remarks(page)).toHaveLength(played.length);
});

test('on a phone with no map, a party gets its odds and best month, and marches', async () => {
  const { page } = await openApp('today', { viewport: PHONE, colorScheme: 'dark' });
  await drop(page, 'campaign.yaml', 'name: Marches\ntoday: 1492-06-01\n');
  await page.getByRole('link', { name: 'Marches' }).waitFor();
  await goTo(page, 'journeys');
  await press(page, 'By land');
  await box(page, 'How far, km').fill('60');
  await box(page, 'How far, km').press('Tab');
  await page.getByText(/^60 km: about/).waitFor();
  await press(page, 'Work out the odds');
  await page.getByText('Eight arrivals in ten take').waitFor();
  await press(page, 'Find the best month');
  await page.getByText('The best month is').waitFor();
  await expectUsable(page);
  await press(page, 'Set out now');
  await page.getByRole('button', { name: 'Next day' }).click();
  await page.locator('.journeys-log li').first().waitFor();
  await expectUsable(page);
});
