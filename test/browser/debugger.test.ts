import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { crate, object, useService } from '../support/service.ts';
import { button, factsOf, fingersOn, jsonOf, load, pointOn, textOf } from './playground.ts';
import { DESKTOP, PHONE, snap, soon, useBrowser } from './support.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });
const open = useBrowser();

async function openDebugger(device = DESKTOP) {
  const page = await open(`${service.origin}/#yours`, device);
  await factsOf(page, '#reach-facts').toMatchObject({ 'never to': 'gem' });
  return page;
}

const labelsOf = (page) => soon(() => page.locator('#labels span').allInnerTexts());
const step = (dx, more = {}) => ({ action: 'step', object: 'p', dx, ...more });
const scene = { objects: [object('p', 0, 0), crate('box', 2, 0), object('wall', 4, 0)] };

test('a pasted request keeps its moves, and the slider steps through their results and events', async () => {
  const page = await openDebugger();
  await load(page, { scene, moves: [step(1), step(1), step(1)], events: false });
  await textOf(page, '#step-number').toBe('3 of 3');
  await factsOf(page, '#step-facts').toMatchObject({ 'ends at': '2, 0', blocked: 'wall', jammed: 'box' });
  await page.fill('#step', '2');
  await textOf(page, '#yours-events').toContain('p push box');
  await button(page, 'Step back').click();
  await textOf(page, '#yours-events').toBe('p move 1, 0');
  await page.click('#step', { position: { x: 2, y: 8 } });
  await textOf(page, '#step-number').toBe('0 of 3');
  await page.keyboard.press('ArrowRight');
  await textOf(page, '#step-number').toBe('1 of 3');

  await load(page, { scene, moves: [step(1), { action: 'step', object: 'nobody' }] });
  await textOf(page, '#error').toContain('/moves/1/object');
  const selected = await page
    .locator('#scene-text')
    .evaluate((text) => text.value.slice(text.selectionStart, text.selectionEnd));
  expect(selected).toBe('"object": "nobody"');
  await load(page, { scene, moovs: [step(1)] });
  await textOf(page, '#error').toContain('"moves"');
  await load(page, '{"objects": [\n{"id": 1,}]}');
  await textOf(page, '#error').toContain('Line 2: This is not JSON');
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
  await textOf(page, '#step-number').toBe('3 of 3, 1 not made');
  await factsOf(page, '#step-facts').toMatchObject({ 'stops the run': 'it expected x 7', 'ends at': '2, 0' });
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

test('a scene in a forgiven form moves again and again, and its ids stay text', async () => {
  const page = await openDebugger();
  const id = `<img src=x onerror="throw 1">'`;
  await load(page, { Objects: [{ ID: id, X: '0', y: 0, Width: 8, height: 8, layer: null }] });
  await soon(() => page.inputValue('#mover')).toBe(id);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await factsOf(page, '#step-facts').toMatchObject({ 'ends at': '0, 32' });
  await textOf(page, '#yours-events').toBe(`${id} move 0, 16`);
});

test('after a level is picked the arrow keys move its object, and the pasted text survives that and a reload', async () => {
  const page = await openDebugger();
  await page.fill('#scene-text', JSON.stringify(scene));
  await page.click('#drafts');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await labelsOf(page).toContain('Walls');
  await page.keyboard.press('ArrowRight');
  await jsonOf(page, '#request').toMatchObject({ scene: { level: 'cave' }, commands: [{ dx: 16 }] });
  await textOf(page, '#yours-events').toBe('hero move 16, 0');
  await snap(page, 'named-level');

  await page.reload();
  await labelsOf(page).toContain('Walls');
  await page.selectOption('#drafts', 'Your text');
  await labelsOf(page).toEqual(['p', 'box', 'wall']);
  expect(await page.inputValue('#scene-text')).toBe(JSON.stringify(scene));
});

test('a click chooses an object and shows where it can get to, and the picture can be zoomed and saved', async () => {
  const page = await openDebugger();
  const walls = { id: 'walls', x: 0, y: 0, colliders: [{ rows: ['#######', '#.#...#', '#######'] }] };
  const sensor = (id, x) => object(id, x, 1, 1, 1, { type: 'sensor' });
  await load(page, { objects: [object('p', 1, 1), sensor('middle', 3), sensor('gem', 5), walls] });
  await factsOf(page, '#reach-facts').toMatchObject({ 'never to': 'middle, gem' });
  const { x, y } = await pointOn(page.locator('#yours-picture'));
  await page.mouse.click(x, y);
  await factsOf(page, '#reach-facts').toMatchObject({ 'gets to': 'gem', assuming: expect.stringContaining('solids') });
  await page.keyboard.press('ArrowRight');
  await factsOf(page, '#step-facts').toMatchObject({ 'ends at': '5, 1', blocked: 'right by walls' });

  for (let clicks = 0; clicks < 4; clicks++) await button(page, 'Zoom in').click();
  await labelsOf(page).not.toContain('p');
  await button(page, 'Fit').click();
  await labelsOf(page).toContain('p');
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

const MAP = `<map orientation="orthogonal" width="6" height="3" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="../sets/stone.tsx"/>
  <layer name="Walls" width="6" height="3"><data encoding="csv">1,1,1,1,1,1, 1,0,0,0,0,1, 1,1,1,1,1,1</data></layer>
  <objectgroup name="Things">
    <object id="1" name="rubí" x="20" y="20" width="8" height="8"/>
    <object id="2" name="&lt;i&gt;pond" x="50" y="20" width="20" height="8"><ellipse/></object>
  </objectgroup>
</map>`;
const TILESET = '<tileset name="stone" tilewidth="16" tileheight="16"/>';

/** As from a file manager. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

test.each([
  ['a folder', ['.']],
  ['loose files', ['maps/room.tmx', 'sets/stone.tsx']],
])('a Tiled map dropped as %s, on any scene, is shown with its warnings, types and names', async (_, paths) => {
  const folder = folderWith({ 'maps/room.tmx': Buffer.from(`\ufeff${MAP}`, 'utf16le'), 'sets/stone.tsx': TILESET });
  const page = await open(`${service.origin}/#crates`);
  await drop(
    page,
    paths.map((path) => join(folder, path)),
  );
  await labelsOf(page).toEqual(expect.arrayContaining(['rubí', '<i>pond', 'Walls']));
  await textOf(page, '#warnings').toContain('<i>pond');
  const colours = await page
    .locator('#types li')
    .evaluateAll((types) => types.map((type) => [type.textContent, type.style.cssText]));
  expect(colours.map(([name]) => name)).toEqual(['solid', 'sensor']);
  expect(colours[0][1]).not.toBe(colours[1][1]);
  await snap(page, 'import');

  await page.fill('#import-fields', '"layers": {"Things": "pushable"}');
  await page.keyboard.press('Enter');
  await textOf(page, '#types').toBe('pushable');
});

test('a map without its tileset says what is missing, which can be opened after it', async () => {
  const folder = folderWith({ 'room.tmx': MAP, 'stone.tsx': TILESET });
  const page = await openDebugger();
  await page.setInputFiles('#files', join(folder, 'room.tmx'));
  await textOf(page, '#error').toContain('Open or drop "stone.tsx" too');
  await labelsOf(page).toEqual([]);
  await page.setInputFiles('#files', join(folder, 'stone.tsx'));
  await labelsOf(page).toContain('rubí');
});

test('an LDtk project gives a scene for each level', async () => {
  const level = (identifier) => ({
    identifier,
    pxWid: 32,
    pxHei: 16,
    layerInstances: [
      {
        __identifier: `${identifier}Walls`,
        __type: 'IntGrid',
        __cWid: 2,
        __cHei: 1,
        __gridSize: 16,
        layerDefUid: 1,
        intGridCsv: [1, 0],
      },
    ],
  });
  const project = {
    jsonVersion: '1.5.3',
    defs: { layers: [{ uid: 1, identifier: 'Walls', intGridValues: [] }] },
    levels: [level('One'), level('Two')],
  };
  const folder = folderWith({ 'world.ldtk': JSON.stringify(project) });
  const page = await openDebugger();
  await page.setInputFiles('#files', join(folder, 'world.ldtk'));
  await labelsOf(page).toEqual(['OneWalls']);
  await page.selectOption('#drafts', 'world/Two');
  await labelsOf(page).toEqual(['TwoWalls']);
});
