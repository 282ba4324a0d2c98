import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { joined } from '../../src/app/engine/pieces.ts';
import { createWorld, parseCampaign } from '../../src/index.ts';
import { button, downloadOf, drop, expectUsable, goTo, openApp, PHONE, press, storeOf } from './support.ts';

const world = createWorld(parseCampaign(readFileSync('examples/archipelago.yaml', 'utf8')));

const chart = (page) => page.getByRole('application', { name: 'The map' });
const chosen = (page) => page.getByRole('region', { name: 'The chosen hex' });
const lettered = (page, words) => chart(page).locator('text', { hasText: words });

/** Any one hour is shown too briefly to wait for. */
const playsPast = (page, when) => page.locator('.map-head p', { hasText: /:00/, hasNotText: when }).waitFor();

async function openMap(options) {
  const app = await openApp('map', options);
  await lettered(app.page, 'Westhaven').waitFor();
  return app;
}

/** Where a hex of the example is on the screen, once the whole map shows. */
async function pixelOf(page, hex) {
  const { westKm, eastKm, northKm, southKm } = world.geography.map;
  const { xKm, yKm } = world.site(hex);
  await button(page, 'Show it all').click();
  await chart(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await chart(page).boundingBox();
  const scale = Math.min((width - 16) / (eastKm - westKm), (height - 16) / (northKm - southKm));
  return [
    x + width / 2 + (xKm - (westKm + eastKm) / 2) * scale,
    y + height / 2 - (yKm - (northKm + southKm) / 2) * scale,
  ];
}

async function stroke(page, from, to) {
  const [start, end] = [await pixelOf(page, from), await pixelOf(page, to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end);
  await page.mouse.up();
}

/** The world as the browser has saved it, if it has. */
async function savedWorld(page) {
  const {
    campaigns: [latest],
    pieces,
  } = await storeOf(page);
  return latest && createWorld(parseCampaign(joined(latest.keys.map((key) => pieces[key]))));
}

const saved = (page, read) => expect.poll(async () => read((await savedWorld(page)) ?? world));

test('a hex is picked by mouse or keys, the hours play, and the chart is saved', async () => {
  const { page } = await openMap();
  for (const layer of ['sea', 'currents']) await button(page, layer).click();
  await page.getByRole('heading', { name: 'Currents' }).waitFor();
  await expectUsable(page);
  await page.mouse.click(...(await pixelOf(page, '1010')));
  await chosen(page).getByText(world.day(world.today, '1010').summary).waitFor();
  await page.keyboard.press('ArrowRight');
  await chosen(page).locator('b', { hasText: 'Hex 1110' }).waitFor();

  const svg = await downloadOf(page, button(page, 'Save the chart as SVG'));
  expect(svg).toMatch(/^<svg.*The Saffron Sea: Sunday, 1 May 1492, 12:00/);
  await button(page, 'Play').click();
  await playsPast(page, 'Sunday, 1 May 1492');
  await goTo(page, 'today');
  await page.locator('.aloud', { hasText: world.day(world.today, '1110').summary }).waitFor();
});

test('a stroke paints every hex on its way, and one undo takes it all back', async () => {
  const { page } = await openMap();
  const row = (each) => ['0910', '1010', '1110', '1210', '1310'].map((hex) => each.site(hex).terrain).join();
  await button(page, 'Terrain').click();
  await button(page, 'forest').click();
  await stroke(page, '1010', '1210');
  await saved(page, row).toBe('sea,forest,forest,forest,sea');
  await expectUsable(page);
  await button(page, 'Undo').click();
  await saved(page, row).toBe('sea,sea,sea,sea,sea');

  await button(page, 'Climates').click();
  await page.getByLabel('Climate to paint').fill('bergen');
  await page.keyboard.press('Enter');
  await stroke(page, '2509', '2709');
  await saved(page, (each) => each.site('2609').region.climate.id).toBe('bergen');
  await button(page, 'Rub out').click();
  await stroke(page, '2509', '2709');
  await button(page, 'bergen').waitFor({ state: 'detached' });
});

test('on a phone in the dark, places and storms are put on the map and taken off', async () => {
  const { page, context } = await openMap({ viewport: PHONE, colorScheme: 'dark', hasTouch: true });
  const hostile = '<img src=x>';
  await expectUsable(page);
  await page.touchscreen.tap(...(await pixelOf(page, '1221')));
  await button(page, 'Add a place').click();
  await page.getByLabel('Name').fill('Eastport');
  await button(page, 'Add it').click();
  await page.getByText('Choose another name').waitFor();
  await page.getByLabel('Name').fill(hostile);
  await page.getByLabel('A port').check();
  await expectUsable(page);
  await button(page, 'Add it').click();
  await lettered(page, hostile).waitFor();

  await button(page, 'Change this place').click();
  await page.getByLabel('Name').fill('Smugglers');
  await button(page, 'Save').click();
  await saved(page, (each) => each.geography.places.at(-1).name).toBe('Smugglers');
  await button(page, 'Place a storm').click();
  await page.getByLabel('Name').fill('Wrath');
  await button(page, 'Place it').click();
  await chosen(page).getByText('Wrath: the eye').waitFor();
  await button(page, 'Remove Wrath').click();
  await button(page, 'Change this place').click();
  await button(page, 'Remove it').click();
  await saved(page, (each) => each.geography.places.length).toBe(world.geography.places.length);

  // Two fingers spread on Westhaven, until Eastport is off the screen.
  const [x, y] = await pixelOf(page, 'Westhaven');
  await lettered(page, 'Eastport').waitFor();
  const touch = await context.newCDPSession(page);
  for (const [type, apart] of [
    ['touchStart', 10],
    ['touchMove', 25],
    ['touchMove', 50],
  ]) {
    const touchPoints = [-apart, apart].map((down, id) => ({ x, y: y + down, id }));
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await lettered(page, 'Eastport').waitFor({ state: 'detached' });
  await lettered(page, 'Westhaven').waitFor();
});

test('a storm that a pin overrules is said to be', async () => {
  const { page } = await openApp();
  await press(page, 'Reroll');
  await page.getByText('Rerolled this day').waitFor();
  await goTo(page, 'map');
  await press(page, 'Place a storm');
  await press(page, 'Place it');
  await page.getByRole('alert').getByText('overrules a storm').waitFor();
});

test('a campaign with no map starts one, rescales it, and keeps a picture under it', async () => {
  const { page } = await openApp();
  await drop(page, 'plain.yaml', 'name: Plain\nclimate: bergen\nplaces:\n  Mill: { eastKm: 80 }\n');
  await page.getByRole('link', { name: 'Plain' }).waitFor();
  await goTo(page, 'map');
  await button(page, 'A blank map').click();
  await page.getByLabel('Columns').fill('12');
  await page.getByLabel('Filled with').selectOption('Land');
  await expectUsable(page);
  await button(page, 'Start the map').click();
  await lettered(page, 'Mill').waitFor();

  await button(page, 'Scale and edges').click();
  await page.getByLabel('Hex size').fill('10');
  await page.getByLabel('To the west').selectOption('Open ocean');
  await button(page, 'Save').click();
  const survey = ({ geography: { map } }) => [map.columns, map.hexKm, map.seaBeyondKm.west > 0];
  await saved(page, survey).toEqual([12, 10, true]);

  await button(page, 'Terrain').click();
  await button(page, 'Resize the map').click();
  await page.getByLabel('To the west').fill('3');
  await button(page, 'Resize it').click();
  await saved(page, survey).toEqual([15, 10, true]);

  await button(page, 'Picture').click();
  const choose = (name, buffer) =>
    page.locator('main input[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer });
  await choose('notes.png', Buffer.from('not a picture'));
  await page.getByText('notes.png cannot be shown').waitFor();
  await choose('mine.png', await page.screenshot());
  await page.getByRole('spinbutton', { name: 'Opacity' }).fill('40');
  await page.keyboard.press('Enter');
  await expectUsable(page);
  const picture = page.locator('img[alt="Your own map"][style*="opacity: 0.4"]');
  await goTo(page, 'today');
  await page.locator('.aloud').waitFor();
  await goTo(page, 'map');
  await picture.waitFor();
  await page.reload();
  await picture.waitFor();
});

test('a map of 100 × 100 hexes plays, and is replaced by another', async () => {
  const { page } = await openApp();
  const terrain = `    ${'~'.repeat(60)}${'.'.repeat(40)}\n`.repeat(100);
  await drop(
    page,
    'wide.yaml',
    `name: Wide\ntoday: 1492-05-01\nmap:\n  hexMiles: 24\n  terrain: |\n${terrain}`,
  );
  await page.getByRole('link', { name: 'Wide' }).waitFor();
  await goTo(page, 'map');
  await press(page, 'Play');
  await playsPast(page, '1 May 1492, 12:00');
  await press(page, 'Terrain');
  await press(page, 'Replace it with another');
  await expectUsable(page);
  await press(page, 'Replace the map');
  await saved(page, ({ geography }) => geography.map.columns < 100 && geography.places.length > 0).toBe(true);
});
