import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../harness/random.ts';
import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import { indexLevel } from '../../src/api/named-levels.ts';
import { withoutTimeLimit } from '../../src/engine/budget.ts';
import { runInScene } from '../../src/engine/commands/run.ts';
import { box } from '../../src/engine/geometry/box.ts';
import { NOBODY } from '../../src/engine/scene/index/layer-index.ts';
import { FIRST, LINKS } from '../../src/engine/scene/index/tree.ts';
import { loadScene } from '../../src/engine/scene/load-scene.ts';
import { ALL_TYPES } from '../../src/engine/scene/type-mask.ts';
import { asJson } from '../support/arbitraries.ts';
import { COMMANDS, games, LARGE, withTypeIndexes } from '../support/games.ts';
import { object } from '../support/service.ts';
import { fewRuns } from '../support/setup.ts';
import { validateIndex } from './validate-index.ts';

const inline = (scene) => loadScene(scene, withoutTimeLimit(DEFAULT_LIMITS), new Map());

function named(scene) {
  const level = indexLevel({ name: 'level', hash: '', scene: withTypeIndexes(scene) }, DEFAULT_LIMITS);
  return loadScene({ level: 'level' }, withoutTimeLimit(DEFAULT_LIMITS), new Map([['level', level]]));
}

/** Half of the objects are in the level. The request brings the others, and some of the level's once more. */
function overlaid({ objects, ...rest }) {
  const half = objects.length >> 1;
  const level = indexLevel(
    { name: 'level', hash: '', scene: { ...rest, objects: objects.slice(0, half) } },
    DEFAULT_LIMITS,
  );
  const scene = { level: 'level', objects: objects.slice(half >> 1) };
  return loadScene(scene, withoutTimeLimit(DEFAULT_LIMITS), new Map([['level', level]]));
}

function validateAll(scene) {
  for (const layer of new Set([undefined, ...scene.bodies().map((body) => body.layer)])) validateIndex(scene, layer);
}

const play = (scene, commands) => runInScene(scene, { commands: asJson(commands), changed: false });

test.each([
  ['an inline scene', inline, 1, {}, {}],
  ['a named level', named, 1, {}, {}],
  ['objects over a level', overlaid, 1, {}, {}],
  ['a large inline scene', inline, 40, LARGE, fewRuns],
  ['a large named level', named, 40, LARGE, fewRuns],
])('the index of %s stays true through any commands', (_, load, stride, size, runs) => {
  fc.assert(
    fc.property(games(COMMANDS, size), ({ scene: sent, commands }) => {
      const scene = load(asJson(sent));
      for (let at = 0; at < commands.length; at += stride) {
        play(scene, commands.slice(at, at + stride));
        validateAll(scene);
      }
    }),
    runs,
  );
});

const field = (count) => Array.from({ length: count }, (_, id) => object(id, 20 * (id % 40), 20 * Math.floor(id / 40)));

const heightOf = (tree, node = tree.root) =>
  tree.links[LINKS * node + FIRST] < 0
    ? 0
    : 1 + Math.max(...[0, 1].map((child) => heightOf(tree, tree.links[LINKS * node + FIRST + child])));

test('the tree of what has moved stays true and low while many objects are moved, removed and put again', () => {
  const scene = inline({ objects: field(1200) });
  const random = seeded(3);
  for (let round = 0; round < 8; round++) {
    const commands = field(150 * (round + 1)).flatMap((sent) => [
      ...(random() < 0.2 ? [{ action: 'remove', object: sent.id }] : []),
      { action: 'put', objects: [{ ...sent, x: sent.x + Math.floor(random() * 4 ** round) }] },
      { action: 'query', query: { kind: 'point', x: sent.x, y: sent.y } },
    ]);
    play(scene, commands);
    validateAll(scene);
  }
  const height = heightOf(scene.indexOf(undefined).moving.tree);
  expect(height).toBeGreaterThanOrEqual(Math.log2(1200));
  expect(height).toBeLessThan(2 * Math.log2(1200));
});

test('a visitor may search the index that it is visiting', () => {
  const index = named({ objects: field(200) }).indexOf(undefined);
  const visited = [];
  index.nearestFirst({ horizon: 0, rank: () => 0 }, ALL_TYPES, (body) => {
    const here = index.collect(box(body.x, body.y, body.x + 1, body.y + 1), ALL_TYPES, NOBODY);
    visited.push(...here.map((candidate) => candidate.body.id));
  });
  expect(visited.sort((a, b) => a - b)).toEqual(field(200).map(({ id }) => id));
});

test('the index stays true when snapshots are restored', () => {
  fc.assert(
    fc.property(games(COMMANDS), ({ scene: sent, commands }) => {
      const scene = inline(asJson(sent));
      const snapshots = commands.map((command) => {
        const snapshot = scene.snapshot();
        play(scene, [command]);
        return snapshot;
      });
      for (const snapshot of [...snapshots.toReversed(), ...snapshots.slice(-1)]) {
        scene.restore(snapshot);
        validateAll(scene);
      }
    }),
  );
});

test('searches stop paying for what has left a level', () => {
  const pile = Array.from({ length: 500 }, (_, id) => object(id, 0, 0));
  const scene = named({ objects: [...pile, object('stays', 0, 0)] });
  const look = { action: 'query', query: { kind: 'point', x: 0, y: 0 } };
  play(scene, [...pile.map(({ id }) => ({ action: 'remove', object: id })), ...new Array(20).fill(look)]);
  expect(play(scene, [look]).results[0].hits).toMatchObject([{ object: 'stays' }]);
  const before = scene.budget.work;
  scene.indexOf(undefined).collect(box(0, 0, 1, 1), ALL_TYPES, NOBODY);
  expect(scene.budget.work - before).toBeLessThan(50);
});
