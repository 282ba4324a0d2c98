import { expect, test } from 'vitest';
import { box, expectUsable, goTo, openApp, PHONE, press } from './support.ts';

async function saveDialog(page, button = 'Save') {
  await press(page, button);
  await expect.poll(() => page.locator('dialog').count()).toBe(0);
}

test("a rule typed in Fahrenheit and a renamed home show on Today, and the seed stays hidden until it's asked for", async () => {
  const { page } = await openApp('settings');
  await press(page, '°F and miles');
  await expectUsable(page);
  expect(await page.locator('main').innerHTML()).not.toContain('archipelago');
  await press(page, 'Show the seed');
  expect(await box(page, 'Seed').inputValue()).toBe('archipelago');
  await press(page, 'Close');

  await press(page, 'Effects and rules');
  await press(page, 'Add a rule');
  await box(page, 'Name').fill('Barrows');
  await page.getByLabel('Add a condition').selectOption('highC');
  // No day here is above 45 °C.
  await box(page, 'High, °F').fill('above 45');
  await box(page, 'Say').fill('The barrows open.');
  await expectUsable(page);
  await saveDialog(page);

  await press(page, 'Places');
  await press(page, 'Edit Westhaven');
  await box(page, 'Name').fill('<b>Old</b> Haven');
  await box(page, 'Climate').fill('bergan');
  await press(page, 'Save');
  await page.getByText('Did you mean "bergen"?').waitFor();
  await box(page, 'Climate').fill('');
  await saveDialog(page);

  await goTo(page, 'today');
  await page.getByText('The barrows open.').waitFor();
  expect(await page.locator('.place-picker option:checked').textContent()).toBe('<b>Old</b> Haven');
});

test('on a phone, the calendar is changed only after a warning, and its week is edited', async () => {
  const { page } = await openApp('today', { viewport: PHONE, colorScheme: 'dark' });
  await press(page, 'Reroll');
  await page.getByRole('button', { name: 'Unpin' }).waitFor();
  await goTo(page, 'settings');
  await press(page, 'Calendar');
  await box(page, 'Built-in calendar').selectOption('harptos');
  await page.getByText('Every date in your pins is kept').waitFor();
  await box(page, 'Today, in the new calendar').fill('4 Ches 1492');
  await saveDialog(page, 'Change the calendar');
  await press(page, 'Edit: Week');
  await box(page, 'Weekdays').fill('Sun, Salt, Sail');
  await saveDialog(page);
  await page.getByText('Sun · Salt · Sail').waitFor();
  await press(page, 'Edit: Months and festivals');
  await expectUsable(page);
  await press(page, 'Close');

  await press(page, 'Pins');
  await page.getByRole('button', { name: /^Remove/ }).click();
  await page.getByText('Nothing is pinned.').waitFor();
  await expectUsable(page);
});

test('an event table of the GM’s own makes the weather, and dark is remembered', async () => {
  const { page } = await openApp('settings');
  await press(page, 'Dark');
  await press(page, 'System and tables');
  await page.getByRole('radio', { name: /^Events/ }).click();
  await box(page, 'Table').selectOption('own');
  await box(page, 'Event from face').fill('1');
  await press(page, 'Add a row');
  await box(page, 'Roll').fill('1-6');
  await box(page, 'Event').fill('rain of fish');
  await expectUsable(page);
  await press(page, 'Save');
  await page.getByText('Saved.').waitFor();
  await goTo(page, 'today');
  await page.reload();
  await page
    .getByText(/rain of fish/i)
    .first()
    .waitFor();
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
});
