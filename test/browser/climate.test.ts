import { expect, test } from 'vitest';
import { climateFile } from '../../src/fit/climate-file.ts';
import { button, drop, expectUsable, goTo, heading, openApp, PHONE, press } from './support.ts';

const valueOf = async (slider) => Number(await slider.getAttribute('aria-valuenow'));

async function useAndReload(page) {
  await button(page, /Use it for/).click();
  await page.getByText('In use ·').waitFor();
  await page.reload();
}

test('a preset is found, made warmer, and given to a place', async () => {
  const { page } = await openApp('climate');
  const midsummer = page.getByRole('slider', { name: 'Highs, midsummer' });
  await page.getByLabel('Find a climate').fill('norway');
  await button(page, /Bergen/).click();
  await heading(page, 'Bergen');
  const usual = await valueOf(midsummer);
  await page.getByRole('slider', { name: 'Warmth' }).fill('5');
  await expect.poll(() => valueOf(midsummer)).toBeCloseTo(usual + 5);
  await expectUsable(page);
  await useAndReload(page);
  await heading(page, 'Bergen');
  expect(await valueOf(midsummer)).toBeCloseTo(usual + 5);

  await button(page, 'Dice tables').click();
  await page.getByText('Bergen, winter: weather events').waitFor();
  await expectUsable(page);
});

test('the points move by pointer, by key and by touch, and a high pushes its low down', async () => {
  const { page } = await openApp('climate', { viewport: PHONE, colorScheme: 'dark', hasTouch: true });
  const midwinter = page.getByRole('slider', { name: 'Highs, midwinter' });
  const before = await valueOf(midwinter);
  await midwinter.hover();
  const { x, y } = await midwinter.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y + 200, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => valueOf(midwinter)).toBeLessThan(before - 12);
  const dragged = await valueOf(midwinter);
  await midwinter.press('ArrowDown');
  await expect.poll(() => valueOf(midwinter)).toBe(dragged - 1);

  const midsummer = page.getByRole('slider', { name: 'Highs, midsummer' });
  const [summer, spot] = [await valueOf(midsummer), await midsummer.boundingBox()];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...up) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: up.map((by) => ({ x: spot.x + 20, y: spot.y + 20 - by })),
    });
  for (const [type, ...up] of [['touchStart', 0], ['touchMove', 20], ['touchMove', 40], ['touchEnd']])
    await touch(type, ...up);
  await expect.poll(() => valueOf(midsummer)).toBeGreaterThan(summer + 4);
  await expectUsable(page);
  await useAndReload(page);
  expect(await valueOf(midwinter)).toBe(dragged - 1);
  await button(page, 'Lows').click();
  expect(await valueOf(page.getByRole('slider', { name: 'Lows, midwinter' }))).toBe(dragged - 1);
});

test('a pasted table becomes a climate, and records that name no units are asked about', async () => {
  const { page } = await openApp();
  await drop(page, 'plain.yaml', 'name: Plain\nclimate: paris\n');
  await page.getByText('Plain').first().waitFor();
  await goTo(page, 'climate');
  await button(page, /From Wikipedia/).click();
  const months = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
  const row = (name, cell) => [name, ...months.map(cell)].join('\t');
  const pasted = [
    row('Month', (month) => month),
    row('Mean daily maximum °C', () => 31),
    row('Mean daily minimum °C', () => 24),
    row('Average precipitation mm', () => 100),
  ];
  await page.getByLabel('Paste a table').fill(pasted.join('\n'));
  await page.getByLabel('Name').fill('<b>Isle</b>');
  await expectUsable(page);
  await button(page, 'Make the climate').click();
  await heading(page, '<b>Isle</b>');
  await page.getByText(/1(19|20)\d mm of rain/).waitFor();

  const rows = months.map((month) => `${month},41,32,2`);
  await button(page, /From Wikipedia/).click();
  await drop(page, 'bare.csv', ['month,high,low,rain', ...rows].join('\n'));
  await button(page, 'Make the climate').click();
  await page.getByText('has no unit. Give the units: °C and mm, or °F and inches.').waitFor();
  await page.getByLabel('Units').selectOption('imperial');
  await button(page, 'Make the climate').click();
  await page.getByText(/6[01]\d mm of rain/).waitFor();
  await useAndReload(page);
  expect(await valueOf(page.getByRole('slider', { name: 'Highs, midsummer' }))).toBe(5);
});

test('a climate file, as the command fits it, is dropped and used', async () => {
  const { page } = await openApp();
  await drop(page, 'moor.yaml', climateFile({ name: 'The Moor', latitudeDeg: 55, highC: 11, lowC: 3 }, []));
  await press(page, 'Make the climate');
  await heading(page, 'The Moor');
  await useAndReload(page);
  expect(await valueOf(page.getByRole('slider', { name: 'Highs, midsummer' }))).toBe(11);
});
