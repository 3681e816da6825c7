import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import { withoutTimeLimit } from '../../src/engine/budget.ts';
import { loadLevels } from '../../src/levels/named-levels.ts';
import { unpackLevel } from '../../src/levels/sharing/packed-level.ts';
import { runJob } from '../../src/server/jobs/job.ts';
import { SMALL } from '../../src/server/jobs/sizes.ts';
import { folderWith } from '../support/folders.ts';
import { bitmap, object, rect } from '../support/service.ts';

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** The status that the main thread gives a small body, or undefined if its work sends it to a worker. */
function statusOnMainThread(operation, request, levelObjects = []) {
  const [{ packed }] = loadLevels(folderWith({ 'level.json': { objects: levelObjects } }), DEFAULT_LIMITS);
  const level = unpackLevel(packed, withoutTimeLimit(DEFAULT_LIMITS), SMALL.bytes);
  const bytes = Buffer.from(JSON.stringify(request));
  expect(bytes.length).toBeLessThan(SMALL.bytes);
  const runner = { limits: DEFAULT_LIMITS, levels: new Map([['level', level]]), size: SMALL, checkIn() {} };
  return runJob({ operation, bytes }, runner)?.status;
}

const scene = { level: 'level' };
const step = { scene, moves: [{ action: 'step', object: 0, dx: 1 }] };
const ragged = bitmap(0, 0, 0, [...many(4095, () => ''), '#'.padStart(4096, '.')]);
const SIDE = 3000;
const tiles = [
  bitmap(
    0,
    0,
    0,
    many(SIDE, () => '#.'.repeat(SIDE / 2)),
  ),
  object(1, -5, 0),
];
const bars = many(3000, (at) => (at % 2 ? [at, 0, 1, 3000] : [0, at, 3000, 1]));
const format = 'xywh';

test.each([
  [
    'turning a ragged bitmap',
    'move',
    { scene: { objects: [ragged] }, moves: [{ action: 'rotate', object: 0, turn: 'cw' }] },
    [],
  ],
  ['drawing a level', 'render', { scene }, tiles],
  ["listing a level's cells", 'query', { scene, queries: [{ kind: 'rect', ...rect(0, 0, 1000, 1000) }] }, tiles],
  ['writing a painted level', 'run', { scene, commands: [{ action: 'paint', object: 0, rows: ['.'] }] }, tiles],
  ['searching a level', 'reach', { scene, object: 1 }, tiles],
  ['writing long data', 'move', step, [object(0, 0, 0, 1, 1, { data: { ['k'.repeat(4e6)]: 0 } })]],
  [
    'repeating long ids',
    'overlaps',
    { scene: { objects: many(70, (at) => object(`${at}`.padEnd(128, '\0'), 0, 0)) } },
    [],
  ],
  ['matching crossed bars', 'match', { rects: bars, format }, []],
  ['suppressing crossed bars', 'suppress', { rects: bars, format, above: 0.0002 }, []],
  ['the region of crossed bars', 'region', { rects: bars, format }, []],
])('%s leaves the main thread', (_, operation, request, level) => {
  expect(statusOnMainThread(operation, request, level)).toBeUndefined();
});

test("a step against a level's object of many colliders stays there, from the first request on", () => {
  const wall = { id: 'wall', x: 1, y: 0, colliders: many(30_000, (at) => rect(0, at, 1, 1)) };
  expect(statusOnMainThread('move', step, [object(0, 0, 0), wall])).toBe(200);
});
