// Seams never matter, also from inside. The reference has no answer for a mover that is sunk at a seam, so these tests
// ask it about the same mover in an uncut rect, or lying flush. A rect that touches no other is in agreement.test.ts.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as engine from '../../src/api/engine.ts';
import * as reference from '../reference/run.ts';
import { exact, frames } from '../support/arbitraries.ts';
import { bitmap, object, useService } from '../support/service.ts';

const service = useService();
const TILE = 8;
const int = (min, max) => fc.integer({ min, max });

/** Courses are laid out in whole units with the floor below, and then mirrored, transposed and scaled by a view. */
const views = fc.record({ frame: frames, flipX: fc.boolean(), flipY: fc.boolean(), transpose: fc.boolean() });

function seen({ frame: { unit, origin }, flipX, flipY, transpose }) {
  const pair = (across, down) => (transpose ? [down, across] : [across, down]).map((units) => exact(units * unit));
  return {
    rect(x, y, across, down) {
      const [left, top] = pair(flipX ? -x - across : x, flipY ? -y - down : y);
      const [width, height] = pair(across, down);
      return { x: exact(origin + left), y: exact(origin + top), width, height };
    },
    sweep([across, down, response = 'slide']) {
      const [dx, dy] = pair(flipX ? -across : across, flipY ? -down : down);
      return { action: 'sweep', object: 'hero', dx, dy, response };
    },
  };
}

const asObjects = (rects) => rects.map((rect, id) => ({ id, ...rect }));

function asColliders(rects) {
  const [{ x, y }] = rects;
  return [
    { id: 'map', x, y, colliders: rects.map((rect) => ({ ...rect, x: exact(rect.x - x), y: exact(rect.y - y) })) },
  ];
}

function asBitmap(tiles) {
  const [{ width, height }] = tiles;
  const [x, y] = ['x', 'y'].map((axis) => Math.min(...tiles.map((tile) => tile[axis])));
  const grid = [];
  for (const tile of tiles) {
    const row = Math.round((tile.y - y) / height);
    grid[row] = Object.assign(grid[row] ?? [], { [Math.round((tile.x - x) / width)]: '#' });
  }
  const rows = Array.from(grid, (cells = []) => Array.from(cells, (cell) => cell ?? '.').join(''));
  return [bitmap('map', x, y, rows, { cellWidth: width, cellHeight: height })];
}

const play = ({ move }, hero, solids, moves) =>
  move({ scene: { objects: [{ id: 'hero', ...hero }, ...solids] }, moves }).results.map(
    ({ dx, dy, blockedSides, contacts = [] }) => ({
      dx,
      dy,
      blockedSides,
      against: new Set(contacts.map(({ side }) => side)),
    }),
  );

describe('a rect that is cut into pieces gives the sweeps of the whole, also from inside', () => {
  const heroes = fc.tuple(int(-3, 11), int(-3, 11), int(1, 6), int(1, 6));
  const sweeps = fc.array(fc.tuple(int(-14, 14), int(-14, 14), fc.constantFrom('stop', 'slide', 'bounce')), {
    minLength: 1,
    maxLength: 4,
  });
  const holds = (cuts, forms) =>
    fc.assert(
      fc.property(views, heroes, sweeps, cuts, (view, hero, moves, { whole, pieces }) => {
        const { rect, sweep } = seen(view);
        const wanted = play(reference, rect(...hero), asObjects([rect(...whole)]), moves.map(sweep));
        for (const form of forms)
          expect(play(engine, rect(...hero), form(pieces.map((piece) => rect(...piece))), moves.map(sweep))).toEqual(
            wanted,
          );
      }),
    );

  test('as equal tiles', () => {
    const grids = fc.tuple(int(1, 5), int(1, 5), int(1, 4), int(1, 4)).map(([columns, rows, width, height]) => ({
      whole: [0, 0, columns * width, rows * height],
      pieces: Array.from({ length: columns * rows }, (_, at) => [
        width * (at % columns),
        height * Math.floor(at / columns),
        width,
        height,
      ]),
    }));
    holds(grids, [asObjects, asColliders, asBitmap]);
  });

  test('as uneven pieces', () => {
    const cut = (pieces, [which, isAcross, where]) =>
      pieces.flatMap(([x, y, width, height], index) => {
        const at = where % (isAcross ? height : width);
        if (index !== which % pieces.length || at === 0) return [[x, y, width, height]];
        return isAcross
          ? [
              [x, y, width, at],
              [x, y + at, width, height - at],
            ]
          : [
              [x, y, at, height],
              [x + at, y, width - at, height],
            ];
      });
    const cuts = fc
      .tuple(
        int(2, 12),
        int(2, 12),
        fc.array(fc.tuple(fc.nat(), fc.boolean(), fc.nat()), { maxLength: 12, size: 'max' }),
      )
      .map(([width, height, all]) => ({
        whole: [0, 0, width, height],
        pieces: all.reduce(cut, [[0, 0, width, height]]),
      }));
    holds(cuts, [asObjects, asColliders]);
  });
});

describe('a mover that is sunk a little goes as a flush one does', () => {
  const row = (at, from, to) => Array.from({ length: to - from + 1 }, (_, index) => [from + index, at]);
  const anyOf = (tiles) => fc.subarray(tiles);
  const size = fc.tuple(int(3, 12), int(3, 12));

  /** Sinks a hero at x, whose feet are at 0, toward `down`: by a whole unit, and by a millionth. */
  function expectAsFlush(view, tiles, [x, width, height], down, move) {
    const { rect, sweep } = seen(view);
    const solids = tiles.map(([column, row]) => rect(TILE * column, TILE * row, TILE, TILE));
    const moves = [{ ...sweep([0, 0]), contacts: true }, sweep(move)];
    const wanted = play(reference, rect(x, -height, width, height), asObjects(solids), moves);
    for (const depth of [1, 0.000001 / view.frame.unit]) {
      const hero = rect(x + depth * down[0], depth * down[1] - height, width, height);
      for (const form of [asObjects, asColliders, asBitmap])
        expect(play(engine, hero, form(solids), moves)).toEqual(wanted);
    }
  }

  test('along uneven ground, up to what stands on it', () => {
    const standing = anyOf([-4, -3, -2, -1, 3, 4, 5].map((column) => [column, -1]));
    const beneath = anyOf([...row(1, -5, 6), ...row(2, -5, 6)]);
    const moves = fc.tuple(int(-60, 60), int(0, 9));
    fc.assert(
      fc.property(views, standing, beneath, int(0, 12), size, moves, (view, posts, roots, x, [width, height], move) => {
        const tiles = [...row(0, -5, 6), [-5, -1], [6, -1], ...posts, ...roots];
        expectAsFlush(view, tiles, [x, width, height], [0, 1], move);
      }),
    );
  });

  test('out of an inner corner along either face, and deeper into neither', () => {
    const wall = [-5, -4, -3, -2, -1].map((at) => [-1, at]);
    const behind = anyOf([...row(1, -2, 4), ...wall.map(([, at]) => [-2, at]), [-2, 0]]);
    fc.assert(
      fc.property(views, behind, size, fc.tuple(int(-20, 20), int(-20, 20)), (view, rest, [width, height], move) => {
        expectAsFlush(view, [...row(0, -1, 4), ...wall, ...rest], [0, width, height], [-1, 1], move);
      }),
    );
  });
});

test('a mover half a pixel inside a tiled wall falls past its seam', async () => {
  const objects = [
    object('hero', -9.5, 2, 10, 12),
    bitmap('wall', 0, 0, ['#', '#'], { cellWidth: 16, cellHeight: 16 }),
  ];
  const { results } = await service.move({ objects }, { action: 'sweep', object: 'hero', dy: 10 });
  expect(results[0]).toMatchObject({ y: 12, blockedSides: [] });
});

test('a narrow mover astride a seam does not fall through', async () => {
  const objects = [object('hero', 15, -8, 2, 12), bitmap('floor', 0, 0, ['###'], { cellWidth: 16, cellHeight: 16 })];
  const { results } = await service.move({ objects }, { action: 'sweep', object: 'hero', dy: 30 });
  expect(results[0]).toMatchObject({ dy: 0, blockedSides: ['bottom'] });
});

test.each([1, 2])("a ray at the seam of two objects has the wall's normal, with a limit of %i", async (limit) => {
  const scene = { objects: [object('upper', 0, 0, 10, 10), object('lower', 0, 10, 10, 10)] };
  const queries = [{ kind: 'ray', x: -5, y: 15, dx: 10, dy: -10, limit }];
  const [{ hits }] = (await service.ask('/v1/scenes/query', { scene, queries })).results;
  expect(hits.map(({ normal }) => normal)).toEqual(new Array(limit).fill({ x: -1, y: 0 }));
});

describe("a ray that starts on a seam has the wall's normal", () => {
  const upper = object('upper', 0, 0, 8, 8);
  const lower = object('lower', 0, 8, 8, 8);
  const normalsOf = (objects, more = {}) =>
    engine
      .query({ scene: { objects }, queries: [{ kind: 'ray', x: 0, y: 8, dx: 5, dy: 3, ...more }] })
      .results[0].hits.map(({ normal }) => normal);

  test('of objects', () => expect(normalsOf([upper, lower])).toEqual([{ x: -1, y: 0 }]));

  test('of cells', () =>
    expect(normalsOf([bitmap('wall', 0, 0, ['#', '#'], { cellWidth: 8, cellHeight: 8 })])).toEqual([{ x: -1, y: 0 }]));

  test('unless the other piece does not count', () => {
    expect(normalsOf([upper, lower], { exclude: ['upper'] })).toEqual([{ x: 0, y: -1 }]);
    expect(normalsOf([{ ...upper, sides: ['top'] }, lower], { oneWay: true })).toEqual([{ x: 0, y: -1 }]);
  });
});

test('a mover inside two separate walls leaves each by its own shortest way', async () => {
  const objects = [object('hero', 0, 0, 10, 10), object('wall', -9, -20, 10, 25), object('floor', 3, 9, 30, 10)];
  const sweeps = [{ dx: -1 }, { dy: 1 }, { dx: 1 }, { dy: -1 }];
  const { results } = await service.move(
    { objects },
    ...sweeps.map((shift) => ({ action: 'sweep', object: 'hero', dryRun: true, ...shift })),
  );
  expect(results.map(({ blockedBy }) => blockedBy)).toEqual([['wall'], ['floor'], [], []]);
});

test('so does one that is inside very many pieces of them', async () => {
  const wall = bitmap('wall', -9, -20, new Array(50).fill('#'.repeat(10)));
  const floor = bitmap('floor', 3, 39, new Array(10).fill('#'.repeat(60)));
  const objects = [object('hero', 0, 0, 40, 40), wall, floor];
  const { results } = await service.move(
    { objects },
    ...[{ dx: -1 }, { dy: 1 }].map((shift) => ({ action: 'sweep', object: 'hero', dryRun: true, ...shift })),
  );
  expect(results.map(({ blockedBy }) => blockedBy)).toEqual([['wall'], ['floor']]);
});
