import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MARK_COLOURS } from '../../playground/shared/marks.ts';
import { object } from '../support/service.ts';
import { drawnIn, labelsOf, scene, step, useDebugger } from './debugger-support.ts';
import { button, factsOf, fingersOn, load, pointOn, textOf } from './playground.ts';
import { PHONE, snap, soon } from './support.ts';

const { openDebugger } = useDebugger();

test('a pasted request keeps its moves, and the slider steps through their results and events', async () => {
  const page = await openDebugger();
  await load(page, { scene, moves: [step(1), step(1), step(1)], events: false });
  await textOf(page, '#step-number').toBe('3 of 3');
  await factsOf(page, '#step-facts').toMatchObject({ 'ends at': '2, 0', blocked: 'by wall', jammed: 'box' });
  await page.fill('#step', '2');
  await textOf(page, '#yours-events').toMatch(/p push\w* box/);
  await button(page, 'Step back').click();
  await textOf(page, '#yours-events').toMatch(/^p move.* 1, 0$/);
  await page.click('#step', { position: { x: 2, y: 8 } });
  await textOf(page, '#step-number').toBe('0 of 3');
  await page.keyboard.press('ArrowRight');
  await textOf(page, '#step-number').toBe('1 of 3');
});

test('a run shows its edits and queries, and where an expectation stops it', async () => {
  const page = await openDebugger();
  const commands = [
    { action: 'remove', object: 'box' },
    { action: 'query', query: { kind: 'ray', x: 1.5, y: 0.5, dx: 9 } },
    step(2, { exclude: ['box'], expect: { x: 7 } }),
    step(1),
  ];
  await load(page, { scene, commands });
  await textOf(page, '#step-number').toBe('3 of 3');
  await factsOf(page, '#step-facts').toMatchObject({
    'stops the run': 'it expected x 7',
    'ends at': '2, 0',
    'not run': '1 later command',
  });
  await labelsOf(page).toEqual(['p', 'wall']);
  await page.fill('#step', '2');
  await factsOf(page, '#step-facts').toMatchObject({ hits: 'wall' });
  await page.fill('#step', '0');
  await labelsOf(page).toEqual(['p', 'box', 'wall']);
});

test('a long run is right at any step, in any order, also where it excludes what it removed long before', async () => {
  const page = await openDebugger();
  const steps = Array.from({ length: 600 }, () => step(-1, { exclude: ['box'] }));
  await load(page, JSON.stringify({ scene, commands: [{ action: 'remove', object: 'box' }, ...steps] }));
  await textOf(page, '#step-number').toBe('601 of 601');
  for (const at of [600, 251, 250, 2, 501]) {
    await page.fill('#step', String(at));
    await factsOf(page, '#step-facts').toMatchObject({ 'ends at': `${1 - at}, 0` });
  }
});

test('a scene in a loose form moves again and again, and its ids stay text', async () => {
  const page = await openDebugger();
  const id = `<img src=x onerror="throw 1">'`;
  await load(page, { Objects: [{ ID: id, X: '0', y: 0, Width: 8, height: 8, layer: null }] });
  await labelsOf(page).toHaveLength(1);
  await page.click('#yours-picture');
  await soon(() => page.inputValue('#mover')).toBe(id);
  await page.keyboard.press('Shift+ArrowDown');
  await textOf(page, '#step-number').toBe('1 of 1');
  await button(page, 'Sweep down').click();
  await factsOf(page, '#step-facts').toEqual({ with: 'dx 0, dy 16', 'ends at': '0, 32' });
  await textOf(page, '#yours-events').toContain(id);
});

test('the run in docs/replays.md, pasted as it is printed, shows its paint as an edit', async () => {
  const [curl] = /^curl [^`]*"paint"[^`]*/m.exec(readFileSync('docs/replays.md', 'utf8'));
  const page = await openDebugger();
  await load(page, curl);
  await factsOf(page, '#step-facts').toMatchObject({ 'stops the run': 'it expected x 12' });
  await textOf(page, '#marks').toBe('move');
  await button(page, 'Step back').click();
  await textOf(page, '#step-title').toBe('paint map');
  await textOf(page, '#marks').toBe('edit');
});

test('an edit is outlined where it happens, and never drawn as a move', async () => {
  const page = await openDebugger();
  const map = { id: 'map', x: 0, y: 0, colliders: [{ rows: ['....D...#'], cellWidth: 10, cellHeight: 10 }] };
  const commands = [
    { action: 'paint', object: 'map', column: 4, rows: ['.'] },
    { action: 'set', object: 'post', height: 20 },
    { action: 'set', object: 'post', x: 20 },
    { action: 'put', objects: [object('new', 60, 10, 10, 10)] },
    { action: 'remove', object: 'new' },
  ];
  await load(page, { scene: { objects: [map, object('post', 0, 0, 10, 10)] }, commands });
  await textOf(page, '#step-title').toBe('remove new');
  const all = { x: 0, y: 0, width: 90, height: 20 };
  const outlines = [
    [40, 0, 50, 10],
    [0, 0, 10, 20],
    [0, 0, 30, 20],
    [60, 10, 70, 20],
    [60, 10, 70, 20],
  ];
  for (const [index, edges] of outlines.entries()) {
    await page.fill('#step', String(index + 1));
    await textOf(page, '#step-number').toBe(`${index + 1} of 5`);
    const error = async () =>
      Object.values((await drawnIn(page, MARK_COLOURS.edited, all)) ?? {}).map(
        (edge, at) => Math.abs(edge - edges[at]) <= 1,
      );
    await soon(error).toEqual([true, true, true, true]);
    expect(await drawnIn(page, MARK_COLOURS.moved, all)).toBeNull();
  }
});

test.each([false, true])('a bounce is drawn down to the floor that it meets, with dryRun %s', async (dryRun) => {
  const page = await openDebugger();
  const objects = [object('ball', 0, 0, 2, 2), object('floor', 0, 22, 60, 2)];
  const bounce = { action: 'sweep', object: 'ball', dx: 40, dy: 40, response: 'bounce', dryRun };
  await load(page, { scene: { objects }, moves: [bounce] });
  await factsOf(page, '#step-facts').toMatchObject({ [dryRun ? 'would end at' : 'ends at']: '40, 0' });
  const all = { x: 0, y: 0, width: 60, height: 24 };
  await soon(() => drawnIn(page, MARK_COLOURS.moved, all)).toMatchObject({ top: 0, bottom: 21 });
  await snap(page, 'bounce');
});

test('the view holds the whole run, also a jump that ends where it began', async () => {
  const page = await openDebugger();
  const objects = [object('p', 0, 0), object('floor', -5, 1, 10, 1)];
  const waits = Array(300).fill(step(0));
  await load(
    page,
    JSON.stringify({ scene: { objects }, moves: [step(0, { dy: -50 }), step(0, { dy: 50 }), ...waits] }),
  );
  await textOf(page, '#step-number').toBe('302 of 302');
  await page.fill('#step', '1');
  const all = { x: -5, y: -50, width: 10, height: 52 };
  await soon(() => drawnIn(page, MARK_COLOURS.chosen, all)).toMatchObject({ top: -50, bottom: -49 });
});

test('the view holds a query that is far from every object', async () => {
  const page = await openDebugger();
  const queries = [
    { kind: 'rect', x: 40, y: 20, width: 10, height: 10 },
    { kind: 'ray', x: 0, y: 5, dx: 1e6 },
  ];
  await load(page, { scene, queries });
  await textOf(page, '#step-title').toBe('query ray');
  await button(page, 'Step back').click();
  const all = { x: 0, y: 0, width: 50, height: 30 };
  await soon(() => drawnIn(page, MARK_COLOURS.query, all)).toEqual({ left: 40, top: 20, right: 50, bottom: 30 });
});

test('when an error about a sweep is closed, the picture is in colour again', async () => {
  const page = await openDebugger();
  const filter = () => page.locator('#yours-picture').evaluate((canvas) => getComputedStyle(canvas).filter);
  await page.route('**/v1/scenes/run', (route) => route.abort());
  await button(page, 'Sweep left').click();
  await soon(filter).toBe('grayscale(1)');
  await button(page, 'Close').click();
  await soon(filter).toBe('none');
});

test('the arrow keys step through the run, and a sweep says what it replaces and can be undone', async () => {
  const page = await openDebugger();
  await page.click('#yours-stage', { position: { x: 2, y: 200 } });
  for (const key of ['Left', 'Left', 'Left', 'Up', 'Right']) await page.keyboard.press(`Arrow${key}`);
  await textOf(page, '#step-number').toBe('5 of 7');
  await page.keyboard.press('Shift+ArrowLeft');
  await textOf(page, '#step-number').toBe('6 of 6');
  await textOf(page, '#branch-note').toBe('Your sweeps start at step 6, in place of 2 commands of the run.');
  await snap(page, 'sweeps');
  await button(page, 'Undo sweeps').click();
  await textOf(page, '#step-number').toBe('5 of 7');
  expect(await page.locator('#branch').isVisible()).toBe(false);
});

test('the picture can be zoomed and saved', async () => {
  const page = await openDebugger();
  for (let clicks = 0; clicks < 4; clicks++) await button(page, 'Zoom in').click();
  await labelsOf(page).not.toContain('gem');
  await button(page, 'Fit').click();
  await labelsOf(page).toContain('gem');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save SVG').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^<svg.*gem/s);
});

test('on a phone, a tap chooses an object, and two fingers zoom the picture', async () => {
  const page = await openDebugger(PHONE);
  await load(page, { objects: [object('left', 0, 0), object('middle', 5, 0), object('right', 10, 0)] });
  await labelsOf(page).toEqual(['left', 'middle', 'right']);
  const { x, y } = await pointOn(page.locator('#yours-picture'));
  await page.touchscreen.tap(x, y);
  await soon(() => page.inputValue('#mover')).toBe('middle');
  const touch = await fingersOn(page);
  await touch({ x, y });
  for (let apart = 30; apart <= 120; apart += 10) await touch({ x, y }, { x: x + apart, y });
  await touch();
  await labelsOf(page).toEqual(['middle']);
});

test('on a phone, the slider of a long run that stopped is still wide enough to use', async () => {
  const page = await openDebugger(PHONE);
  const steps = Array(1200).fill(step(0));
  await load(page, JSON.stringify({ scene, moves: [...steps, step(0, { expect: { x: 9 } }), ...steps] }));
  await textOf(page, '#step-number').toBe('1201 of 1201');
  expect((await page.locator('#step').boundingBox()).width).toBeGreaterThan(120);
  await snap(page, 'stopped-phone');
});
