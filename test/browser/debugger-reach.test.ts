import { expect, test } from 'vitest';
import { MARK_COLOURS } from '../../playground/shared/marks.ts';
import { object } from '../support/service.ts';
import { clickAt, drawnIn, labelsOf, useDebugger } from './debugger-support.ts';
import { button, factsOf, load, textOf } from './playground.ts';
import { snap, soon } from './support.ts';

const { openDebugger } = useDebugger();

const ROWS = ['#########', '#...#.#.#', '#...#.###', '#.....###', '#########'];
const walls = { id: 'walls', x: 0, y: 0, colliders: [{ rows: ROWS, cellWidth: 10, cellHeight: 10 }] };
const ALL = { x: 0, y: 0, width: 90, height: 50 };
const sensor = (id, x, y, data, size = 4) => object(id, x, y, size, size, { type: 'sensor', data });
const reachOf = (page) => factsOf(page, '#reach-facts');

test('reach accounts for every object: solid ones, those on other layers, and many without names', async () => {
  const page = await openDebugger();
  const coins = Array.from({ length: 30 }, (_, id) => sensor(id, 20, 20, { layer: 'Coins' }));
  const keys = Array.from({ length: 20 }, (_, at) => sensor(`key${at}`, 30, 30));
  const solids = [object('door', 52, 10, 6, 2), object('chest', 72, 12, 4, 4)];
  const ghost = object('ghost', 20, 20, 4, 4, { layer: 'beyond' });
  await load(page, { objects: [walls, object('hero', 10, 10, 8, 8), ...coins, ...keys, ...solids, ghost] });
  await reachOf(page).toEqual({
    reach: 'enclosed, within the green box',
    'gets to': ['unnamed in Coins ×30', ...keys.map(({ id }) => id)].join(', '),
    touches: 'walls, door',
    'never touches': 'chest',
    'left out': expect.stringMatching(/^ghost .*layer/),
  });
});

test('what blocks the object is touched and not out of reach, whatever its type, and is listed once', async () => {
  const page = await openDebugger();
  const shop = {
    id: 'shop',
    x: 0,
    y: 20,
    colliders: ['solid', 'sensor'].map((type, x) => ({ x, width: 1, height: 1, type })),
  };
  const objects = [object('hero', 0, 0), object('gate', 5, 0, 1, 1, { type: 'gate' }), shop];
  await load(page, { objects, extraTypes: ['gate'], rules: { solid: { gate: 'block' } } });
  await reachOf(page).toEqual({ reach: expect.stringMatching(/^not enclosed/), 'gets to': 'shop', touches: 'gate' });
});

test('no coin is taken for the player, and an object is found by a click or by the name that is shown', async () => {
  const page = await openDebugger();
  const objects = [
    walls,
    sensor(1, 20, 20, { name: 'coin' }),
    sensor(2, 73, 13, { name: 'coin' }),
    sensor(3, 12, 32, { name: 'Sir Lancelot' }),
  ];
  await load(page, { objects });
  await textOf(page, '#click-hint').toContain('Click an object');
  expect(await page.inputValue('#mover')).toBe('');
  await clickAt(page, ALL, 14, 34);
  await reachOf(page).toMatchObject({ 'gets to': 'coin', 'never to': 'coin', assuming: 'that solids block it' });
  const field = await page
    .locator('#mover')
    .evaluate(({ value, scrollWidth, clientWidth }) => [value, scrollWidth - clientWidth]);
  expect(field).toEqual(['Sir Lancelot', 0]);

  await page.fill('#mover', 'coin');
  await reachOf(page).toMatchObject({ object: 'coin, id 1, the first of 2' });
  await button(page, 'Pick').click();
  await clickAt(page, ALL, 75, 15);
  await reachOf(page).toMatchObject({ object: 'coin, id 2', 'never to': 'coin, Sir Lancelot' });
  await page.fill('#mover', 'Merlin');
  await reachOf(page).toEqual({ object: 'none here is called "Merlin"' });
});

test('a spawn that is a point on the floor is given a size, for its reach and for its sweeps', async () => {
  const page = await openDebugger();
  await load(page, {
    objects: [walls, sensor(1, 53, 13, { name: 'coin' }), sensor(2, 25, 40, { class: 'Player' }, 0)],
  });
  await reachOf(page).toMatchObject({ reach: expect.stringContaining('Give it a width and a height') });
  await page.getByLabel('Its width').fill('8');
  await page.getByLabel('Its height').fill('8');
  await reachOf(page).toMatchObject({ 'gets to': 'coin' });
  await page.getByLabel('Its width').fill('1e12');
  await textOf(page, '#error').toContain('size is too large');
  await page.getByLabel('Its width').fill('12');
  await reachOf(page).toMatchObject({ 'never to': 'coin' });
  await button(page, 'Sweep left').click();
  await textOf(page, '#step-number').toBe('2 of 2');
  await button(page, 'Sweep left').click();
  await textOf(page, '#step-number').toBe('3 of 3');
  await factsOf(page, '#step-facts').toMatchObject({
    'ends at': '10, 32',
    blocked: 'by walls, at its left',
  });
});

test('a click draws the shortest path to a spot or an object, or says that there is none', async () => {
  const page = await openDebugger();
  await load(page, { objects: [walls, object('hero', 30, 10, 10, 10), sensor('gem', 73, 13), sensor('key', 12, 12)] });
  await labelsOf(page).toContain('key');
  // Too near the walls for its middle, so it ends in the corner.
  await clickAt(page, ALL, 57, 13);
  await reachOf(page).toMatchObject({ path: 'to 50, 10: 60 long, in 3 legs', 'never to': 'gem' });
  await soon(() => drawnIn(page, MARK_COLOURS.path, ALL)).toEqual({ left: 35, top: 10, right: 60, bottom: 35 });
  await snap(page, 'path');
  await clickAt(page, ALL, 14, 14);
  await reachOf(page).toMatchObject({ path: 'to key: 14 long, in 1 leg' });
  await clickAt(page, ALL, 75, 15);
  await reachOf(page).toMatchObject({ path: 'none to gem' });
  await soon(() => drawnIn(page, MARK_COLOURS.path, ALL)).toBeNull();
  await clickAt(page, ALL, 35, 15);
  await reachOf(page).toSatisfy(({ path, touches }) => !path && touches === 'walls');
  expect(await page.inputValue('#mover')).toBe('hero');

  await load(page, {
    scene: { objects: [walls, object('guard', 30, 10, 10, 10)] },
    object: 'guard',
    x: 70,
    y: 10,
    exclude: ['walls'],
  });
  await reachOf(page).toMatchObject({ path: 'to 70, 10: 40 long, in 1 leg' });
});

test('a pasted path is in view, also where it leads around the outside of the scene', async () => {
  const page = await openDebugger();
  const objects = [object('guard', 0, 0, 10, 10), object('wall', 20, 0, 10, 20)];
  await load(page, { scene: { objects }, object: 'guard', x: 40, y: 0 });
  const all = { x: 0, y: -10, width: 50, height: 30 };
  await soon(() => drawnIn(page, MARK_COLOURS.path, all)).toEqual({ left: 5, top: -5, right: 50, bottom: 10 });
});
