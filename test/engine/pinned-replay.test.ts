import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { pick, seeded } from '../../harness/random.ts';
import { bitmap, object, useService } from '../support/service.ts';

const service = useService();

/** The fields that the first release answered. An answer may gain others, and may order them differently. */
const RELEASED_FIELDS = [
  ...['results', 'object', 'moved', 'blocked', 'x', 'y', 'dx', 'dy', 'pushed', 'jammed', 'blockedBy', 'blockedSides'],
  ...['events', 'type', 'collider', 'other', 'otherCollider', 'side', 'normal'],
  ...['changed', 'id', 'width', 'height', 'sides', 'colliders', 'rows', 'cellWidth', 'cellHeight'],
];

// Users keep recorded moves. If this hash changes, so does the outcome of their replays.
test('a long mixed replay has the answer that the first release gave', async () => {
  const random = seeded(7);
  const upTo = (max) => Math.round(1000 * max * random()) / 1000;
  const shift = (max) => ({ dx: upTo(2 * max) - max, dy: pick(random, [0, upTo(2 * max) - max]) });
  const things = Array.from({ length: 60 }, (_, id) => {
    const [x, y, type] = [2 + upTo(34), 2 + upTo(34), pick(random, [0, 1, 1, 1, 2])];
    return id % 6
      ? object(id, x, y, 0.5 + upTo(2), 0.5 + upTo(2), { type, ...(id % 7 === 0 && { sides: ['top'] }) })
      : { ...bitmap(id, x, y, ['.#.', '###']), type };
  });
  const makers = [
    () => ({ action: 'step', ...shift(1) }),
    () => ({ action: 'sweep', ...shift(9), response: pick(random, ['stop', 'slide', 'bounce']) }),
    () => ({ action: 'sweep', ...shift(3), response: 'slide' }),
    () => ({ action: 'rotate', turn: pick(random, ['cw', 'ccw', 'half']), kicks: [shift(1)] }),
    () => ({ action: 'separate', maxDistance: 5 }),
  ];
  const moves = Array.from({ length: 5000 }, () => ({
    object: Math.floor(60 * random()),
    dryRun: random() < 0.1,
    ...pick(random, makers)(),
  }));
  const isWall = (column, row) => column % 39 === 0 || row % 39 === 0 || random() < 0.05;
  const rows = Array.from({ length: 40 }, (_, row) =>
    Array.from({ length: 40 }, (_, column) => (isWall(column, row) ? '#' : '.')).join(''),
  );
  const scene = {
    objects: [...things, bitmap('walls', 0, 0, rows)],
    bounds: { left: 0, top: 0, right: 40, bottom: 38 },
  };

  // The first release snagged on seams from inside, so everything gets free before it moves.
  const getFree = things.map(({ id }) => ({ action: 'separate', object: id }));

  const { json } = await service.post('/v1/scenes/move', { scene, moves: [...getFree, ...moves] });
  expect(new Set(json.results.flatMap(({ events }) => events.map(({ type }) => type))).size).toBe(9);
  expect(createHash('sha256').update(JSON.stringify(json, RELEASED_FIELDS)).digest('hex')).toMatchInlineSnapshot(
    `"2166c18cfda7c6d5f123cf0b0ac2e0b92d9e45bb7db6ad27e1d610eaeb6324c9"`,
  );
});
