import { expect, test, vi } from 'vitest';
import { endlessRequest } from '../../harness/endless.ts';
import { folderWith } from '../support/folders.ts';
import { expectProblem, object, padded, serviceWith, TWO_RECTS } from '../support/service.ts';

const UNION = '/v1/rects/union';
const NO_TIME_LIMIT = { HITBOX_MAX_MILLISECONDS: '3600000' };

const many = (count, make) => Array.from({ length: count }, (_, id) => make(id));

test.each([
  ['many small answers', () => many(1400, (id) => object(id, 0, 0))],
  ['one large text', () => many(50_000, (id) => object(id, 2 * id, 0, 1, 1, { data: '€'.padEnd(1000) }))],
])('a request that a worker cannot hold, with %s, is the only one to fail', async (_, objects) => {
  const { app, post, ask } = await serviceWith({ ...NO_TIME_LIMIT, HITBOX_WORKER_MEMORY: '64' });
  const warnings = vi.spyOn(app.log, 'warn');
  const answer = await post('/v1/scenes/overlaps', { scene: { objects: objects() } });
  expect(expectProblem(answer, 'out_of_memory')).toContain('--worker-memory');
  expect(answer.headers).not.toHaveProperty('retry-after');
  expect(await ask(UNION, padded(TWO_RECTS, 8e6))).toHaveProperty('union');
  expect(warnings.mock.calls).toMatchObject([[{ status: 503, code: 'out_of_memory' }, 'Answered']]);
});

test('the time limit also ends a request whose parsing cannot be interrupted', async () => {
  const { post, ask } = await serviceWith({ HITBOX_MAX_MILLISECONDS: '500' });
  const { path, body } = endlessRequest(20_000);
  const slowToParse = body.replace('"id":0', `$&,"data":{${many(4e6, (key) => `"k${key}":0`)}}`);
  expect((await post(path, slowToParse)).json).toMatchObject({ limit: 'milliseconds' });
  expect(await ask(UNION, padded(TWO_RECTS, 8e6))).toHaveProperty('union');
});

test.each([400, 2000])('a burst of moves among %d objects is served in full, with no queue', async (count) => {
  const { move } = await serviceWith({ HITBOX_QUEUE: '0' });
  const scene = { objects: Array.from({ length: count }, (_, id) => object(id, 2 * id, 0)) };
  const answers = await Promise.all(
    Array.from({ length: 100 }, (_, id) => move(scene, { action: 'step', object: id, dy: 1 })),
  );
  expect(answers.map(({ changed }) => changed[0].id)).toEqual([...answers.keys()]);
});

test('a worker serves levels that are larger than its own memory', async () => {
  const objects = many(20_000, (at) => object(`crate ${at}`, 2 * at, 0, 1, 1, { data: String(at).padEnd(2500) }));
  const { ask } = await serviceWith({
    HITBOX_WORKER_MEMORY: '32',
    HITBOX_LEVELS: folderWith({ 'large.json': { objects } }),
  });
  // Enough steps for the worker to look at its heap.
  const steps = many(2000, (at) => ({ action: 'step', object: 'crate 19999', dy: at % 2 ? 2 : -1 }));
  const { changed } = await ask('/v1/scenes/move', padded({ scene: { level: 'large' }, moves: steps }));
  expect(changed).toMatchObject([{ y: 1000, data: objects[19_999].data }]);
});
