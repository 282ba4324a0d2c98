import { expect, test } from 'vitest';
import { azgaarSave } from '../support/azgaar.ts';
import { DONJON } from '../support/calendar-files.ts';
import { drop, expectUsable, fileOf, openApp, PHONE } from './support.ts';

test('a map dropped on the example starts a campaign, with hexes of the chosen size', async () => {
  const { page } = await openApp('today', { viewport: PHONE });
  await drop(page, 'isles.map', azgaarSave());
  await page.getByLabel('Hex size').fill('20');
  await page.getByText('each 20 miles across').waitFor();
  await expectUsable(page);
  await page.getByRole('button', { name: 'Start a campaign with it' }).click();
  await page.getByText('Started a campaign').waitFor();
  const text = await fileOf(page);
  expect(text).toContain('hexMiles: 20');
  expect(text).not.toContain('Westhaven');
});

test('a calendar that moves pins asks first, and can be undone', async () => {
  const { page } = await openApp('campaigns');
  const campaign = 'name: Mine\ntoday: 1492-03-04\npins:\n  - { date: 1492-03-05, highC: -5 }\n';
  await drop(page, 'mine.yaml', campaign);
  await page.waitForURL(/today/);
  await drop(page, 'calendar.json', JSON.stringify(DONJON));
  await page.getByText('4 March 1492 becomes 1 Thaw 5').waitFor();
  await expectUsable(page);
  await page.getByRole('button', { name: 'Import anyway' }).click();
  await page.getByText('The calendar is in your campaign').waitFor();
  expect(await fileOf(page)).toContain('{ date: 5-01-02, highC: -5 }');
  await page.keyboard.press('z');
  await page.getByText('Undone').waitFor();
  expect(await fileOf(page)).toBe(campaign);
});

test('a file that is cut short is refused by name, and weather records go to the Climate view', async () => {
  const { page } = await openApp();
  await drop(page, 'half.map', azgaarSave().slice(0, 900));
  await page.getByText(/half\.map: .*cut short/).waitFor();
  await drop(page, 'station.csv', 'date,tmax,tmin\n2020-01-01,3,1\n');
  await page.getByRole('dialog').waitFor();
  expect(page.url()).toContain('#/climate');
});
