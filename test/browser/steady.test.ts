import { expect, test } from 'vitest';
import { DESKTOP, openApp, PHONE } from './support.ts';

/** Something in each view that rests on the last of its answers. */
const LAST_TO_COME = {
  calendar: 'main h1',
  map: '.map-spot',
  journeys: '.journeys-lead',
  climate: '.climate-presets li',
  dice: '.dice-throw',
  settings: 'main h1',
  campaigns: 'main form',
  players: 'main h1',
};

/** Runs in the page. Each answer comes in a frame of its own, as on a slow phone. */
function watchShifts() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    setTimeout(() => post.apply(this, message), 60);
  };
  window.shifted = [];
  new PerformanceObserver((list) => {
    for (const { sources } of list.getEntries())
      window.shifted.push(...sources.map(({ node }) => `${location.hash}: ${node?.className}`));
  }).observe({ type: 'layout-shift' });
}

const twoFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

test.each([DESKTOP, PHONE])('nothing moves while a view loads, at $width pixels wide', async (viewport) => {
  const { page } = await openApp('today', {
    viewport,
    before: (context) => context.addInitScript(watchShifts),
  });
  await page.evaluate('document.fonts.ready.then(() => {})');
  await page.evaluate(twoFrames);
  await page.evaluate('shifted.length = 0');
  for (const [view, last] of Object.entries(LAST_TO_COME)) {
    const before = await page.locator('main h1').elementHandle();
    await page.evaluate(`location.hash = '#/${view}'`);
    await before.waitForElementState('hidden');
    await page.locator(last).first().waitFor();
    await page.evaluate(twoFrames);
  }
  expect(await page.evaluate('shifted')).toEqual([]);
});
