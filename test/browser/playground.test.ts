import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { object, serviceWith, useService } from '../support/service.ts';
import { snap, soon, useBrowser } from './support.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });
const open = useBrowser();

const textOf = (page, selector) => soon(() => page.locator(selector).innerText());
const answerOf = (page) => soon(async () => JSON.parse(await page.inputValue('#answer')));

async function drag(page, locator, dx, dy) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.move(x + 0.8 * width, y + 0.7 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.8 * width + dx, y + 0.7 * height + dy, { steps: 5 });
  await page.mouse.up();
}

test('a rectangle is dragged, resized and moved by keyboard, and the request can be copied as curl', async () => {
  const page = await open(`${service.origin}/`);
  const b = page.getByLabel('Rectangle b');
  await textOf(page, '#facts').toContain('overlapping');
  await snap(page, 'rectangles');
  await drag(page, b, 120, 0);
  await textOf(page, '#facts').toContain('disjoint');
  await drag(page, page.locator('.handle').last(), -90, -60);
  await drag(page, b, -250, -80);
  await soon(() => b.getAttribute('class')).toContain('contained');
  await snap(page, 'contained');

  await b.focus();
  for (let presses = 0; presses < 12; presses++) await page.keyboard.press('Shift+ArrowRight');
  await textOf(page, '#facts').toContain('overlapping');
  await page.getByText('Copy as curl').click();
  const curl = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse((await promisify(exec)(curl)).stdout).results[0].relation).toBe('overlapping');
});

test('the arrow keys push a row of crates, and the events are listed', async () => {
  const page = await open(`${service.origin}/#crates`);
  await textOf(page, '#crates-status').toContain('0 of 3');
  await page.keyboard.press('ArrowRight');
  await textOf(page, '#crates-events').toContain('crate1 push crate2');
  await answerOf(page).toMatchObject({ results: [{ x: 3, pushed: ['crate1', 'crate2'] }] });
  await snap(page, 'crates');
});

test('a block rotates, and a hard drop adds it to the stack', async () => {
  const page = await open(`${service.origin}/#blocks`);
  await textOf(page, '#blocks-status').toContain('Lines: 0');
  await page.keyboard.press('ArrowUp');
  await answerOf(page).toMatchObject({ changed: [{ colliders: [{ rows: ['.T.', '.TT', '.T.'] }] }] });
  await page.keyboard.press('Space');
  await soon(() => page.locator('.stack rect').count()).toBe(4);
  await textOf(page, '#blocks-events').toContain('piece blocked bottom wall');
  await snap(page, 'blocks');
});

test('a named level and a pasted scene load, errors are in words, and ids stay text', async () => {
  const page = await open(`${service.origin}/#yours`);
  await soon(() => page.inputValue('#mover')).toBe('player');
  await page.selectOption('#level', 'cave');
  await soon(() => page.inputValue('#mover')).toBe('1');
  await page.locator('#yours-controls').getByLabel('Right').click();
  await answerOf(page).toMatchObject({ results: [{ object: 1, dx: 16 }] });
  await snap(page, 'level');

  const load = async (text) => {
    await page.fill('#scene-text', text);
    await page.getByText('Load scene').click();
  };
  await load('{"objects": [{"id": 1, "x": 0, "y": 0, "widht": 1}]}');
  await textOf(page, '#error').toContain('Did you mean "width"?');
  await snap(page, 'error');
  const id = `<img src=x onerror="throw 1">'`;
  await load(JSON.stringify({ objects: [object(id, 0, 0)] }));
  await soon(() => page.inputValue('#mover')).toBe(id);
  await page.keyboard.press('ArrowDown');
  await textOf(page, '#yours-events').toBe(`${id} move 0, 16`);
});

test('it asks for an API key where one is needed', async () => {
  const page = await open((await serviceWith({ HITBOX_API_KEYS: 'sesame' })).origin);
  await textOf(page, '#error').toContain('needs an API key');
  await page.fill('#key', 'sesame');
  await page.keyboard.press('Enter');
  await textOf(page, '#facts').toContain('overlapping');
});
