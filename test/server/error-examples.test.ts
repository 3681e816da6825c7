import { expect, test } from 'vitest';
import { SECTIONS } from '../../routes/sections.ts';
import { operationsOf } from '../support/openapi.ts';
import { object, rect, useService } from '../support/service.ts';

const service = useService();

const hero = object('hero', 0, 0);
const square = rect(0, 0, 1, 1);
const sceneOf = (...objects) => ({ objects });
const moving = (scene, move = {}) => [
  '/v1/scenes/move',
  { scene, moves: [{ action: 'sweep', object: 'hero', ...move }] },
];

/** The route and the body that earn the document's example of each code. */
const MISTAKES = {
  malformed_body: ['/v1/rects/union', '{'],
  invalid_request: ['/v1/rects/union', { a: { x: 0, y: 0, widht: 1, height: 1 }, b: square }],
  limit_exceeded: ['/v1/rects/union', '['.repeat(1000) + ']'.repeat(1000)],
  out_of_range: ['/v1/rects/union', { a: rect(1e9, 0, 1, 1), b: square }],
  duplicate_id: moving(sceneOf(hero, hero)),
  unknown_object: moving(sceneOf(hero), { object: 'nobody' }),
  unknown_collider: [
    '/v1/scenes/run',
    { scene: sceneOf(hero), commands: [{ action: 'set', object: 'hero', collider: 9 }] },
  ],
  unknown_type: moving(sceneOf({ ...hero, type: 'lava' })),
  unknown_level: moving({ level: 'nowhere' }),
  incomplete_matrix: moving({ objects: [hero], typeNames: ['wall', 'water'] }),
  pivot_required: moving(sceneOf({ id: 'hero', x: 0, y: 0, colliders: [square, square] }), {
    action: 'rotate',
    turn: 'cw',
  }),
  empty_mover: moving(sceneOf({ ...hero, width: 0 }), { dx: 1 }),
  unblockable_mover: ['/v1/scenes/reach', { scene: sceneOf({ ...hero, type: 'sensor' }), object: 'hero' }],
  invalid_level: [
    '/v1/levels/import',
    {
      file: 'room.tmx',
      files: { 'room.tmx': '<map orientation="isometric" width="1" height="1" tilewidth="8" tileheight="8"/>' },
    },
  ],
};

test.each(Object.keys(MISTAKES))('the example of %s is what the service says', async (code) => {
  const [path, body] = MISTAKES[code];
  const { status, json } = await service.post(path, body);
  const { examples } = service.document.paths[path].post.responses[status].content['application/problem+json'];
  expect(examples[code].value).toEqual(json);
});

test('that covers every code which an operation declares', () => {
  const declared = SECTIONS.flatMap((section) => [section, ...section.operations]).flatMap(
    ({ refusals = [] }) => refusals,
  );
  expect(Object.keys(MISTAKES)).toEqual(expect.arrayContaining(declared));
});

test('every code that a route lists has an example, under its status', () => {
  for (const { path, responses } of operationsOf(service.document)) {
    for (const [status, { description, content }] of Object.entries(responses).filter(([status]) => status !== '200')) {
      const listed = [...description.matchAll(/^- `(\w+)`: /gm)].map(([, code]) => ({ code, status: Number(status) }));
      const examples = Object.values(content['application/problem+json'].examples).map(({ value }) => value);
      expect(listed, `${path} ${status}`).not.toEqual([]);
      expect(examples, `${path} ${status}`).toMatchObject(listed);
    }
  }
});
