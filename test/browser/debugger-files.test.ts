import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { labelsOf, scene, useDebugger } from './debugger-support.ts';
import { button, textOf } from './playground.ts';
import { snap, soon } from './support.ts';

const { service, open, openDebugger } = useDebugger();

const MAP = `<map orientation="orthogonal" width="6" height="3" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="../sets/stone.tsx"/>
  <layer name="Walls" width="6" height="3"><data encoding="csv">1,1,1,1,1,1, 1,0,0,0,0,1, 1,1,1,1,1,1</data></layer>
  <objectgroup name="Things">
    <object id="1" name="rubí" x="20" y="20" width="8" height="8"/>
    <object id="2" name="&lt;i&gt;pond" x="50" y="20" width="20" height="8"><ellipse/></object>
  </objectgroup>
</map>`;
const TILESET = '<tileset name="stone" tilewidth="16" tileheight="16"/>';

const layersOf = (page) =>
  soon(() =>
    page
      .locator('#layer-rows tr')
      .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent))),
  );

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
  await layersOf(page).toMatchObject([
    ['Walls', 'solid', '14', expect.stringMatching(/wall/i)],
    ['Things', 'sensor', '2', expect.any(String)],
  ]);
  expect(await page.locator('#import-world').isVisible()).toBe(false);
  await snap(page, 'import');

  await page.fill('#import-fields', '"layers": {"Things": "pushable"}');
  await page.keyboard.press('Enter');
  await textOf(page, '#types').toBe('pushable');
  await layersOf(page).toMatchObject(['left out', 'pushable'].map((type) => expect.arrayContaining([type])));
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

async function importAgain(page, fields) {
  await page.fill('#import-fields', fields);
  await button(page, 'Import again').click();
}

test("one map's layers are not applied to another, whether it came with it or after it", async () => {
  const other = MAP.replace('Things', 'Others').replace('rubí', 'opal');
  const folder = folderWith({ 'a.tmx': MAP, 'b.tmx': other, 'stone.tsx': TILESET, 'new/a.tmx': other });
  const openFiles = (...paths) =>
    page.setInputFiles(
      '#files',
      paths.map((path) => join(folder, path)),
    );
  const page = await openDebugger();
  await openFiles('a.tmx', 'b.tmx', 'stone.tsx');
  await labelsOf(page).toContain('rubí');
  await importAgain(page, '"layers": {"Things": "pushable"}');
  await textOf(page, '#types').toBe('pushable');
  await page.selectOption('#drafts', 'b.tmx');
  await labelsOf(page).toEqual(expect.arrayContaining(['Walls', 'opal']));
  expect(await page.inputValue('#import-fields')).toBe('');
  await page.selectOption('#drafts', 'a.tmx');
  await soon(() => page.inputValue('#import-fields')).toContain('pushable');

  await openFiles('new/a.tmx', 'stone.tsx');
  await labelsOf(page).toEqual(expect.arrayContaining(['Walls', 'opal']));
});

test('text that was pasted over an open map outlives importing it again, and the next drop', async () => {
  const folder = folderWith({ 'maps/room.tmx': MAP, 'sets/stone.tsx': TILESET });
  const page = await openDebugger();
  await drop(page, [folder]);
  await labelsOf(page).toContain('rubí');
  await page.fill('#scene-text', JSON.stringify(scene));
  await importAgain(page, '"layers": {"Things": "pushable"}');
  await textOf(page, '#types').toBe('pushable');
  await drop(page, [folder]);
  await labelsOf(page).toContain('Walls');
  await page.reload();
  await labelsOf(page).toContain('Walls');
  await page.selectOption('#drafts', 'Your text 1');
  await labelsOf(page).toEqual(['p', 'box', 'wall']);
});

test('an LDtk project gives a scene for each level, or one for its world', async () => {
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
    worldLayout: 'LinearHorizontal',
    defs: { layers: [{ uid: 1, identifier: 'Walls', intGridValues: [] }] },
    levels: [level('One'), level('Two')],
  };
  const folder = folderWith({ 'world.ldtk': JSON.stringify(project) });
  const page = await openDebugger();
  await page.setInputFiles('#files', join(folder, 'world.ldtk'));
  await labelsOf(page).toEqual(['OneWalls']);
  await page.selectOption('#drafts', 'Two in world');
  await labelsOf(page).toEqual(['TwoWalls']);
  await page.getByLabel('Join the levels').click();
  await labelsOf(page).toEqual(['One/OneWalls', 'Two/TwoWalls']);
  await page.getByLabel('Join the levels').click();
  await labelsOf(page).toEqual(['OneWalls']);
});
