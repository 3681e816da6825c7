import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxesOf, useImporter } from './support.ts';
import { csv, H, layer, objects, shaped, tileset, tileWith, tmx, V } from './tiled-files.ts';

const { level } = useImporter();
const THIN = 0.000001;
const walls = (inner, ...rest) => level(tmx(objects(inner, 'Walls'), ...rest));
const drawn = (marker, points, attributes = '') =>
  `<object id="1" ${attributes}><${marker} points="${points}"/></object>`;

describe('a tile object', () => {
  test.each([
    ['gid="1"', [101, 92, 3, 4]],
    ['gid="1" width="20" height="30"', [102, 76, 6, 12]],
    [`gid="${H + 1}"`, [106, 92, 3, 4]],
    [`gid="${V + 1}" rotation="90"`, [102, 101, 4, 3]],
  ])('with %s has the shape of its tile', async (attributes, [x, y, width, height]) => {
    const imported = await walls(`<object id="1" x="100" y="100" ${attributes}/>`, tileset(shaped));
    expect(imported).toMatchObject({ objects: [{ x, y, width, height }], warnings: [] });
  });

  test('with several shapes is one object, at their top-left corner', async () => {
    const tile = tileWith('<object x="1" y="5" width="2" height="2"/><object x="6" y="2" width="1" height="1"/>');
    expect((await walls('<object id="1" gid="1" y="10"/>', tileset(tile))).objects).toMatchObject([
      {
        id: 1,
        x: 1,
        y: 2,
        colliders: [
          { x: 0, y: 3, width: 2 },
          { x: 5, y: 0, width: 1 },
        ],
      },
    ]);
  });

  test('whose shape is its whole image is just like one without', async () => {
    const object = `<object id="1" gid="${H + 1}" x="0.0454545" y="7.1" width="13.7" height="3.3" rotation="33"/>`;
    const whole = await walls(object, tileset(tileWith('<object width="10" height="10"/>')));
    expect(JSON.stringify(whole.objects)).toBe(JSON.stringify((await walls(object)).objects));
  });

  test('that keeps its aspect is centred in its frame, and so are its shapes', async () => {
    const tiles = tileset(shaped, 'fillmode="preserve-aspect-fit"');
    const frames = [1, 2].map((gid) => `<object id="${gid}" gid="${gid}" y="20" width="60" height="20"/>`);
    expect(boxesOf(await walls(frames.join(''), tiles))).toEqual([
      [22, 4, 6, 8],
      [20, 0, 20, 20],
    ]);
  });
});

test("a tile's shape has the offset of its group", async () => {
  const tiles = tileset(shaped.replace('<objectgroup>', '<objectgroup offsetx="2" offsety="-1">'));
  expect(boxesOf(await level(tmx(layer(csv(1)), tiles)))).toEqual([[3, 1, 3, 4]]);
});

describe('lines, polygons and ellipses', () => {
  test('a polyline is a thin rect for each segment, to its right or below it, however it is turned', async () => {
    const imported = await walls(drawn('polyline', '0,0 0,5 0,5 8,5', 'x="10" y="10" rotation="180"'));
    expect(boxesOf(imported)).toEqual([
      [10, 5, THIN, 5],
      [2, 5, 8, THIN],
    ]);
    expect(imported.warnings).toEqual([]);
  });

  test('a slanted segment is its own box, with a warning', async () => {
    const imported = await walls(drawn('polyline', '0,0 4,0 6,3'));
    expect(boxesOf(imported)).toEqual([
      [0, 0, 4, THIN],
      [4, 0, 2, 3],
    ]);
    expect(imported.warnings).toEqual([expect.stringMatching(/^Object 1 in "Walls" is a polyline with a slanted/)]);
  });

  test('a line on a flipped tile is still thick downward', async () => {
    const tiles = tileset(tileWith(drawn('polyline', '0,2 10,2')));
    expect(boxesOf(await level(tmx(layer(csv(V + 1)), tiles)))).toEqual([[0, 8, 10, THIN]]);
  });

  test('a polygon that is a rect is that rect', async () => {
    const imported = await walls(drawn('polygon', '0,0 2,0 4,0 4,3 0,3'));
    expect(imported).toMatchObject({ objects: [{ x: 0, y: 0, width: 4, height: 3 }], warnings: [] });
  });

  test('a polygon whose only slanted edge is the closing one is its box, with a warning', async () => {
    const imported = await walls(drawn('polygon', '0,0 2,0 2,1 4,1 4,3'));
    expect(boxesOf(imported)).toEqual([[0, 0, 4, 3]]);
    expect(imported.warnings).toEqual([expect.stringContaining('is a polygon')]);
  });

  test('an upright polygon covers, once, each cell from which a ray crosses it an odd number of times', async () => {
    const coordinate = fc.integer({ min: 0, max: 6 });
    const stairs = fc.array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 7 });
    const cells = Array.from({ length: 36 }, (_, index) => [(index % 6) + 0.5, Math.floor(index / 6) + 0.5]);
    await fc.assert(
      fc.asyncProperty(stairs, async (corners) => {
        const edges = corners.map(([x, y], index) => ({ x, from: y, to: corners[(index + 1) % corners.length][1] }));
        const crossings = ([x, y]) => edges.filter((edge) => edge.x < x && edge.from < y !== edge.to < y).length;
        const expected = cells.map((cell) => crossings(cell) % 2);
        fc.pre(expected.includes(1));
        const imported = await walls(
          drawn('polygon', edges.map(({ x, from, to }) => `${x},${from} ${x},${to}`).join(' ')),
        );
        const covers = ([x, y]) => boxesOf(imported).filter(([l, t, w, h]) => l < x && x < l + w && t < y && y < t + h);
        expect(cells.map((cell) => covers(cell).length)).toEqual(expected);
        expect(imported.warnings).toEqual([]);
      }),
    );
  });

  test('a turned ellipse has the box of its outline, also as the shape of a stretched and turned tile', async () => {
    const turn = ([x, y], degrees) => {
      const [cos, sin] = [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180));
      return [x * cos - y * sin, x * sin + y * cos];
    };
    const outline = Array.from({ length: 3600 }, (_, step) => turn([1, 0], step / 10)).map(([x, y]) =>
      turn([4 + 4 * x, 1 + y], 30),
    );
    const ellipse = '<object id="1" width="8" height="2" rotation="30"><ellipse/></object>';
    const shown = '<object id="1" gid="1" width="30" height="10" rotation="-50"/>';
    for (const [imported, points] of [
      [await walls(ellipse), outline],
      [await walls(shown, tileset(tileWith(ellipse))), outline.map(([x, y]) => turn([3 * x, y - 10], -50))],
    ]) {
      const [[x, y, width, height]] = boxesOf(imported);
      const edges = [Math.min, Math.max].flatMap((extreme) =>
        [0, 1].map((axis) => extreme(...points.map((at) => at[axis]))),
      );
      expect([x, y, x + width, y + height]).toEqual(edges.map((edge) => expect.closeTo(edge, 4)));
    }
  });
});

describe('the collision shapes of a tile', () => {
  test("may come from a template, which lies relative to the tileset's file", async () => {
    const imported = await level({
      ...tmx(layer(csv(1)), '<tileset firstgid="1" source="sets/t.tsx"/>'),
      'sets/t.tsx': tileset(tileWith('<object template="half.tx" y="5"/>')),
      'sets/half.tx': '<template><object width="10" height="5"/></template>',
    });
    expect(boxesOf(imported)).toEqual([[0, 5, 10, 5]]);
  });

  test.each(['<object x="3" y="3"><point/></object>', '<object x="3" y="3"/>'])('do not include %s', async (point) => {
    const imported = await level(tmx(layer(csv(1)) + layer(csv(1), 1, 1, 'Decor'), tileset(tileWith(point))));
    expect(imported.objects).toMatchObject([{ id: 'Walls', colliders: [{ rows: ['#'] }] }]);
  });

  test('are cells of the bitmap where they are the whole cell', async () => {
    const tiles = tileset(tileWith('<object width="10" height="10"/>', 1) + shaped);
    expect((await level(tmx(layer(csv(2, 1, 2), 3, 1, 'Ground'), tiles))).objects).toMatchObject([
      { colliders: [{ rows: ['#.#'] }, { x: 11, width: 3 }] },
    ]);
  });

  test('are no cell if they are larger than it', async () => {
    const tiles = tileset(tileWith('<object width="10" height="12"/>'));
    expect(boxesOf(await level(tmx(layer(csv(1)), tiles)))).toEqual([[0, 0, 10, 12]]);
  });

  test('may be missing from a tile that is not its cell: then it is the cell, with a warning', async () => {
    const large = (attributes) => tmx(layer(csv(1)), tileset('', attributes, 'tilewidth="20" tileheight="30"'));
    const imported = await level(large(''));
    expect(boxesOf(imported)).toEqual([[0, 0, 10, 10]]);
    expect(imported.warnings).toEqual([expect.stringContaining('"set" in "Walls" are not drawn as their cells')]);
    expect((await level(large('tilerendersize="grid"'))).warnings).toEqual([]);
  });
});
