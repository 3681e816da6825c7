import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { walledRows } from '../../bench/support/worlds.ts';
import { pick, seeded } from '../../harness/random.ts';
import { movedBy } from '../reference/movement.ts';
import { coarse, fine } from '../reference/shapes.ts';
import { frames, games } from '../support/arbitraries.ts';
import { bitmap, object, useService, withChanges } from '../support/service.ts';

const service = useService();
const positions = ({ objects }) => Object.fromEntries(objects.map(({ id, x, y }) => [id, [x, y]]));
const finalScene = async (scene, moves) => withChanges(scene, (await service.move(scene, ...moves)).changed);

test('a batch equals its moves sent one by one through `changed`', () =>
  fc.assert(
    fc.asyncProperty(games(frames), async ({ scene: start, moves }) => {
      const batch = await service.move(start, ...moves);
      let scene = start;
      for (const [index, move] of moves.entries()) {
        const { results, changed } = await service.move(scene, move);
        expect(results[0]).toEqual(batch.results[index]);
        scene = withChanges(scene, changed);
      }
      expect(positions(scene)).toEqual(positions(withChanges(start, batch.changed)));
    }),
  ));

test('shuffling the objects changes no position', () => {
  const shuffled = games(frames).chain((game) =>
    fc.tuple(fc.constant(game), fc.shuffledSubarray(game.scene.objects, { minLength: game.scene.objects.length })),
  );
  return fc.assert(
    fc.asyncProperty(shuffled, async ([{ scene, moves }, objects]) => {
      expect(positions(await finalScene({ ...scene, objects }, moves))).toEqual(
        positions(await finalScene(scene, moves)),
      );
    }),
  );
});

test('translating a scene only translates the answer', () => {
  const far = fc.integer({ min: -1e12, max: 1e12 });
  return fc.assert(
    fc.asyncProperty(games(frames), far, far, async ({ scene, moves }, dx, dy) => {
      const translate = (thing) => movedBy(thing, dx, dy);
      const walls = Object.entries(scene.bounds).map(([side, at]) => [
        side,
        coarse(fine(at) + (side === 'left' || side === 'right' ? dx : dy)),
      ]);
      const { results, changed } = await service.move(scene, ...moves);
      const elsewhere = { ...scene, objects: scene.objects.map(translate), bounds: Object.fromEntries(walls) };
      expect(await service.move(elsewhere, ...moves)).toEqual({
        results: results.map(translate),
        changed: changed.map(translate),
      });
    }),
  );
});

test('leaving out the events changes nothing else', () =>
  fc.assert(
    fc.asyncProperty(games(frames), async ({ scene, moves }) => {
      const { results, changed } = await service.move(scene, ...moves);
      const quiet = await service.ask('/v1/scenes/move', { scene, moves, events: false });
      expect(quiet).toEqual({ results: results.map(({ events: _, ...rest }) => rest), changed });
    }),
  ));

// Users keep recorded moves. If this hash changes, so does the outcome of their replays.
test('a long mixed replay has the answer that it always had', async () => {
  const random = seeded(7);
  const upTo = (most) => Math.round(1000 * most * random()) / 1000;
  const shift = (most) => ({ dx: upTo(2 * most) - most, dy: pick(random, [0, upTo(2 * most) - most]) });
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
  const scene = {
    objects: [
      ...things,
      bitmap(
        'walls',
        0,
        0,
        walledRows(40, () => random() < 0.05),
      ),
    ],
    bounds: { left: 0, top: 0, right: 40, bottom: 38 },
  };

  const { text, json } = await service.post('/v1/scenes/move', { scene, moves });
  expect(new Set(json.results.flatMap(({ events }) => events.map(({ type }) => type))).size).toBe(9);
  expect(createHash('sha256').update(text).digest('hex')).toMatchInlineSnapshot(
    `"e8f4baa28a4e0e49e63ccbe1272bcbd4d040504c37e519924456b38bc9fd427a"`,
  );
});
