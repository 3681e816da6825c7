import { expect, test } from 'vitest';
import { importLevels, Refusal } from '../../src/levels/index.ts';
import { useImporter } from './support.ts';
import { csv, H, layer, objects, properties, tileset, tileWith, tmx } from './tiled-files.ts';

const { send, level } = useImporter();
const rowsOf = async (files, layers?) => (await level(files, layers)).layers.map(Object.values);

const rect = (attributes = '') => `<object width="1" height="1" ${attributes}/>`;
const off = `<object width="2" height="2">${properties({ solid: false })}</object>`;
const tiles = tileset(
  `<tile id="1">${properties({ collides: false })}</tile>${tileWith(rect() + rect() + rect('type="Spike"') + off, 2)}`,
);
const files = tmx(
  `${layer(csv(1, 0, H + 1), 3, 1, 'Floor')}<imagelayer name="Sky"/>
  <group name="G">${layer(csv(1, 2, 3, 3), 4)}${objects('', 'Solids')}</group>
  ${objects(`<object id="1"><point/></object><object id="2" type="Wall"/><object id="3"/>`)}`,
  tiles,
);

test("there is a row for each layer and type, in the file's order, and a plain map has no warning", async () => {
  expect(await rowsOf(files)).toEqual([
    ['Floor', null, 2, 'nothing says solid'],
    ['Sky', null, 0, 'an image layer'],
    ['G/Walls', 'solid', 3, 'named "Walls"; has collision shapes'],
    ['G/Walls', null, 1, 'collides is false'],
    ['G/Walls', 'sensor', 2, 'named "Spike"'],
    ['G/Solids', 'solid', 0, 'empty'],
    ['Things', 'sensor', 2, 'nothing says solid'],
    ['Things', 'solid', 1, 'named "Wall"'],
  ]);
  expect((await level(files)).warnings).toEqual([]);
});

test('with `layers`, a row names its key, and what no key picks is still counted', async () => {
  expect(await rowsOf(files, { Walls: 'pushable' })).toEqual([
    ['Floor', null, 2, 'no key picks it'],
    ['Sky', null, 0, 'an image layer'],
    ['G/Walls', 'pushable', 4, 'the key "Walls"'],
    ['G/Solids', null, 0, 'no key picks it'],
    ['Things', null, 3, 'no key picks it'],
  ]);
});

test('a layer that no key picks needs neither its tileset nor its templates', async () => {
  const lacking = tmx(layer(csv(1)) + objects('<object template="lost.tx"/>') + objects('<object id="1"/>', 'A'), '');
  expect((await level(lacking, { A: 0 })).objects).toMatchObject([{ id: 1 }]);
});

test('a reason stays short, however many there are', async () => {
  const walls = [...'ABCDE'].map((name, id) => `<object id="${id}" type="${name} wall"/>`).join('');
  expect(await rowsOf(tmx(objects(walls)))).toEqual([
    ['Things', 'solid', 5, 'named "A wall"; named "B wall"; named "C wall"; and more'],
  ]);
});

test('where nothing is solid, the layer to try is one with tiles that a key can pick', async () => {
  const { warnings } = await level(tmx(objects('<object id="1"/>') + layer(csv(1), 1, 1, 'Ground')));
  expect(warnings).toEqual([expect.stringContaining('"layers": {"Ground": "solid"')]);
});

test('the library answers and refuses as the route does', async () => {
  expect(importLevels({ file: 'a.tmx', files })).toEqual((await send(files)).json);
  const refused = () => importLevels({ file: 'a.tmx', files, layers: { Wals: 0 } });
  expect(refused).toThrow(Refusal);
  expect(refused).toThrow((await send(files, { Wals: 0 })).json.detail);
});
