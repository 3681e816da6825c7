import { expect, test } from 'vitest';
import { useService } from '../support/service.ts';
import { button, fingersOn, pointOn, textOf } from './playground.ts';
import { DESKTOP, PHONE, snap, soon, useBrowser } from './support.ts';

const service = useService();
const open = useBrowser();

/** With a clock that only the test moves, and a list of the requests that the page sends. */
async function openGame(device = DESKTOP) {
  const page = await open(`${service.origin}/#rectangles`, device);
  await textOf(page, '#finding').toContain('overlapping');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.getByRole('link', { name: 'Platformer' }).click();
  await textOf(page, '#platformer-caption').toContain('Demo');
  const requests = [];
  page.on('request', (request) => request.url().includes('/v1/scenes') && requests.push(request));
  return { page, requests };
}

async function heroOf(page) {
  const [x, y] = (await page.locator('#frame-facts dd').nth(1).innerText()).split(', ').map(Number);
  return { x, y };
}

test('it is played by keyboard without the service, and then checked in one request', async () => {
  const { page, requests } = await openGame();
  await button(page, 'Restart').click();
  await page.keyboard.press('ArrowDown');
  await page.clock.runFor(100);
  const start = await heroOf(page);
  await page.keyboard.press('Space');
  await page.keyboard.down('d');
  await page.clock.runFor(200);
  await page.keyboard.up('d');
  const { x, y } = await heroOf(page);
  expect([Math.sign(x - start.x), Math.sign(y - start.y)]).toEqual([1, -1]);
  await page.clock.runFor(1000);
  expect(await heroOf(page)).toEqual({ x, y: start.y });
  expect(requests).toEqual([]);

  await button(page, 'Check my run').click();
  await textOf(page, '#verdict').toContain('Accepted');
  expect(requests.map((request) => new URL(request.url()).pathname)).toEqual(['/v1/scenes/run']);
  const kilobytes = (requests[0].postDataBuffer().length / 1000).toFixed(1);
  await textOf(page, '#check-cost').toMatch(new RegExp(`^\\d+ frames · ${kilobytes} kB · \\d+ ms$`));

  await page.selectOption('#cheats', 'A spike ignored');
  await button(page, 'Cheat').click();
  await textOf(page, '#verdict').toContain('no frame for that cheat');
  await page.selectOption('#cheats', 'In any way');
  await button(page, 'Cheat').click();
  await textOf(page, '#verdict').toContain('Refused');
});

test('two fingers run and jump at once, and the hero stops when they lift', async () => {
  const { page } = await openGame(PHONE);
  await button(page, 'Drop through').tap();
  await page.clock.runFor(100);
  const start = await heroOf(page);
  const touch = await fingersOn(page);
  const [right, jump] = [await pointOn(button(page, 'Right')), await pointOn(button(page, 'Jump'))];
  await touch(right);
  await touch(right, jump);
  await page.clock.runFor(200);
  await touch();
  const { x, y } = await heroOf(page);
  expect(x).toBeGreaterThan(start.x + 10);
  expect(y).toBeLessThan(start.y);
  await page.clock.runFor(1000);
  expect(await heroOf(page)).toEqual({ x, y: start.y });
});

test('each cheat is refused, and the page shows its frame and the reason', async () => {
  const { page, requests } = await openGame();
  // Nine seconds of the demo, in leaps that are each drawn once.
  for (let leap = 0; leap < 90; leap++) await page.clock.fastForward(100);
  for (const [cheat, reason] of [
    ['A jump through a wall', 'was at x'],
    ['A coin never touched', 'says coin'],
    ['A spike ignored', 'touched spikes'],
  ]) {
    await page.selectOption('#cheats', cheat);
    await button(page, 'Cheat').click();
    await textOf(page, '#verdict').toContain(reason);
    const { commands } = requests.at(-1).postDataJSON();
    const { stopped, results } = await (await requests.at(-1).response()).json();
    const frame = commands
      .slice(0, stopped.index)
      .filter(({ action, object }) => action === 'sweep' && object === 'hero').length;
    await textOf(page, '#platformer-caption').toBe(`Refused at frame ${frame}`);
    expect(results.at(-1)).toMatchObject(await heroOf(page));
    await snap(page, cheat);
  }
  await button(page, 'Check my run').click();
  await textOf(page, '#verdict').toContain('Accepted');
});

test.each([
  ['a restart', 'r'],
  ['playing on', 'ArrowRight'],
])('%s during a slow check gives the check up', async (_, key) => {
  const { page } = await openGame();
  await page.keyboard.press('ArrowRight');
  await page.clock.runFor(100);
  await page.route('**/v1/scenes/run', () => {}, { times: 1 });
  await Promise.all([page.waitForRequest('**/v1/scenes/run'), button(page, 'Check my run').click()]);
  await textOf(page, '#verdict').toBe('Checking…');
  await Promise.all([page.waitForEvent('requestfailed'), page.keyboard.press(key)]);
  await textOf(page, '#verdict').toContain('Each frame is sent');
  expect(await page.locator('#failure').isVisible()).toBe(false);
});

test('the time that is left is shown from the start', async () => {
  const { page } = await openGame();
  await button(page, 'Restart').click();
  await textOf(page, '#platformer-status').toBe('0 of 8 coins · 3:00 left');
  await page.keyboard.press('ArrowDown');
  await page.clock.runFor(1100);
  await textOf(page, '#platformer-status').toContain('2:59 left');
  await snap(page, 'platformer');
});

test('on a phone, the reason why a cheat cannot be made comes into view', async () => {
  const { page } = await openGame({ ...PHONE, viewport: { width: 375, height: 667 } });
  await button(page, 'Drop through').tap();
  await page.clock.runFor(100);
  await page.selectOption('#cheats', 'A spike ignored');
  // Unlike a tap, this does not scroll the page by itself.
  await button(page, 'Cheat').dispatchEvent('click');
  await textOf(page, '#verdict').toContain('Run into the spikes');
  await soon(() => page.locator('#verdict').evaluate((text) => text.getBoundingClientRect().bottom)).toBeLessThan(667);
  await snap(page, 'platformer-phone');
});
