import { expect, test } from 'vitest';
import { ROWS } from '../../playground/blocks/board.ts';
import { useService } from '../support/service.ts';
import { button, jsonOf, textOf } from './playground.ts';
import { DESKTOP, PHONE, snap, soon, useBrowser } from './support.ts';

const service = useService();
const open = useBrowser();

const stacked = (page) => soon(() => page.locator('.stack rect').count());
const heightOfPiece = async (page) => Math.floor(await page.locator('.piece rect').first().getAttribute('y'));

async function openCrates() {
  const page = await open(`${service.origin}/#crates`);
  await textOf(page, '#answer-line').toContain('200');
  return page;
}

/** With a clock that stands still, so that nothing falls unless the test says so. */
async function openBlocks(device = DESKTOP) {
  const page = await open(`${service.origin}/#crates`, device);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.getByRole('link', { name: 'Blocks' }).click();
  await soon(() => page.locator('.piece rect').count()).toBe(4);
  return page;
}

test('the arrow keys push a row of crates, the events are listed, and a step can be undone', async () => {
  const page = await openCrates();
  await page.keyboard.press('ArrowRight');
  await textOf(page, '#crates-events').toMatch(
    /player pushed crate1\s+crate1 was pushed by player.*crate1 pushed crate2/s,
  );
  expect(await page.locator('.crate text').allTextContents()).toEqual(['1', '2', '3']);
  expect(await page.locator('.goal text').allTextContents()).toEqual(['A', 'B', 'C']);
  await snap(page, 'crates');
  await jsonOf(page, '#answer').toMatchObject({ results: [{ x: 3, pushed: ['crate1', 'crate2'] }] });
  await button(page, 'Undo').click();
  await page.keyboard.press('ArrowUp');
  await jsonOf(page, '#answer').toMatchObject({ results: [{ x: 2, y: 2 }] });
});

test('after a click on any button, Space drops the piece', async () => {
  const page = await openBlocks();
  await button(page, 'Restart').click();
  await page.keyboard.press('Space');
  await stacked(page).toBe(4);
  await button(page, 'Rotate').click();
  await page.keyboard.press('Space');
  await stacked(page).toBe(8);
  await button(page, 'Copy as curl').click();
  await page.keyboard.press('Space');
  await stacked(page).toBe(12);
});

test('Space still works a button that was reached with Tab', async () => {
  const page = await openBlocks();
  await page.keyboard.press('Space');
  await stacked(page).toBe(4);
  for (let presses = 0; presses < 7; presses++) await page.keyboard.press('Tab');
  await textOf(page, ':focus').toContain('Restart');
  await page.keyboard.press('Space');
  await stacked(page).toBe(0);
});

test('pieces fall by themselves, while the request and the events of the drop stay in view', async () => {
  const page = await openBlocks();
  await page.keyboard.press('ArrowUp');
  await jsonOf(page, '#answer').toMatchObject({ changed: [{ colliders: [{ rows: ['.T.', '.TT', '.T.'] }] }] });
  await page.keyboard.press('Space');
  await stacked(page).toBe(4);
  const height = await heightOfPiece(page);
  await page.clock.runFor(700);
  await soon(() => heightOfPiece(page)).toBe(height + 1);
  await jsonOf(page, '#request').toMatchObject({ moves: [{ action: 'sweep' }, { dryRun: true }] });
  await textOf(page, '#blocks-events').toContain('piece was blocked by the bottom edge');
});

test('a phone has a soft drop, the board says when the game is over, and a restart clears the events', async () => {
  const page = await openBlocks(PHONE);
  await button(page, 'Down').tap();
  await soon(() => heightOfPiece(page)).toBe(1);
  for (let drops = 0; drops < ROWS; drops++) await button(page, 'Drop').tap();
  await textOf(page, '#blocks-stage').toContain('Game over');
  await snap(page, 'blocks-over');
  await button(page, 'Play again').tap();
  await stacked(page).toBe(0);
  expect(await page.locator('#blocks-events li').count()).toBe(0);
  expect(await page.locator('#blocks-banner').isVisible()).toBe(false);
});

test.each([
  ['Crates', openCrates, '#crates-events'],
  ['Blocks', openBlocks, '#blocks-events'],
])('in %s, a held key does not play on after it is let go, however slow the service', async (_, openGame, events) => {
  const page = await openGame();
  let answer = () => {};
  const isAnswering = new Promise((resolve) => {
    answer = resolve;
  });
  const moves = [];
  await page.route('**/v1/scenes/move', async (route) => {
    moves.push(route.request().postDataJSON().moves[0]);
    await isAnswering;
    await route.continue();
  });
  for (let repeats = 0; repeats < 20; repeats++) await page.keyboard.down('ArrowRight');
  await page.keyboard.up('ArrowRight');
  // A fresh press is never dropped, and marks the end of the queue.
  await page.keyboard.press('ArrowLeft');
  answer();
  await textOf(page, events).toContain('moved by -1, 0');
  expect(moves.map(({ dx }) => dx)).toEqual([1, -1]);
});

test('when a network error is closed, Blocks is paused, in colour, and can be resumed', async () => {
  const page = await openBlocks();
  await page.route('**/v1/scenes/move', (route) => route.abort(), { times: 1 });
  await page.keyboard.press('ArrowLeft');
  await textOf(page, '#error').toContain('does not answer');
  await button(page, 'Close').click();
  await textOf(page, '#blocks-banner').toContain('Paused');
  await soon(() => page.locator('#blocks-stage svg').evaluate((svg) => getComputedStyle(svg).filter)).toBe('none');
  await snap(page, 'blocks-paused');
  await button(page, 'Resume').click();
  await page.clock.runFor(700);
  await soon(() => heightOfPiece(page)).toBe(1);
});

test('an I piece that lies on the floor can turn', async () => {
  const page = await openBlocks();
  // The second of the seven pieces is the I, and it comes after the first T of a new game.
  await page.evaluate(() => void Object.assign(Math, { random: () => 1.5 / 7 }));
  for (const key of ['r', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space']) await page.keyboard.press(key);
  await stacked(page).toBe(4);
  for (const key of ['ArrowRight', 'ArrowRight', ...new Array(ROWS - 2).fill('ArrowDown')])
    await page.keyboard.press(key);
  await soon(() => heightOfPiece(page)).toBe(ROWS - 1);
  await page.keyboard.press('ArrowUp');
  await soon(() => heightOfPiece(page)).toBe(ROWS - 4);
});
