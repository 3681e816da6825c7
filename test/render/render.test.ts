import { expect, test } from 'vitest';
import { layout } from '../../schemas/examples.ts';
import { DEFAULT_LIMITS } from '../../schemas/limits.ts';
import { render } from '../../src/api/engine.ts';
import { Budget } from '../../src/engine/budget.ts';
import { parseXml } from '../../src/levels/xml.ts';
import { bitmap, expectProblem, object, useService } from '../support/service.ts';

const service = useService();
const all = (element) => [element, ...element.children.flatMap(all)];

async function draw(request) {
  const svg = parseXml(await service.ask('/v1/scenes/render', request), new Budget(DEFAULT_LIMITS));
  const group = (name) => svg.children.find(({ attributes }) => attributes.class === name).children;
  const named = (name) => all(svg).filter((element) => element.name === name);
  return { group, named, ids: (name) => group(name).map(({ children: [title] }) => title.text) };
}

test('objects are coloured by how they meet, and each pair has its union and intersection', async () => {
  const { ids, group, named } = await draw({ scene: layout });
  expect([ids('clear'), ids('intersects'), ids('contained')]).toEqual([['clock'], ['editor', 'dialog'], ['button']]);
  expect([group('union').length, group('intersection').length]).toEqual([2, 2]);
  expect(named('text').map(({ text }) => text)).toEqual(expect.arrayContaining(['editor', 'clock', 'union']));
});

test('moves show where things were, and the bounds are drawn', async () => {
  const { ids, group } = await draw({
    scene: { ...layout, bounds: { top: -9 } },
    moves: [{ action: 'sweep', object: 'clock', dy: -50 }],
  });
  expect(ids('before')).toEqual(['clock']);
  expect(group('bounds')).toHaveLength(1);
});

test('commands are drawn: what they put, painted and removed, and the way that each went', async () => {
  const { ids, named } = await draw({
    scene: { objects: [object('hero', 0, 0), object('coin', 3, 0), bitmap('map', 0, 5, ['##..'])] },
    commands: [
      { action: 'remove', object: 'coin' },
      { action: 'put', objects: [object('shot', 0, 2)] },
      { action: 'sweep', object: 'shot', dx: 6 },
      { action: 'remove', object: 'shot' },
      { action: 'put', objects: [object('door', 9, 0)] },
      { action: 'paint', object: 'map', rows: ['.###'] },
      { action: 'sweep', object: 'hero', dx: 20 },
      { action: 'query', query: { kind: 'point', x: 0, y: 0 } },
    ],
  });
  expect(ids('clear')).toEqual(['hero', 'map', 'door']);
  expect(ids('before')).toEqual(['hero', 'map']);
  expect(ids('removed')).toEqual(['coin', 'shot']);
  const paths = named('path').map(({ attributes }) => attributes);
  expect(paths.filter(({ transform }) => transform).map(({ d }) => d)).toEqual(['M0 0h2v1h-2z', 'M1 0h3v1h-3z']);
  expect(paths.filter(({ transform }) => !transform)).toHaveLength(2);
  expect(named('text').map(({ text }) => text)).toEqual(expect.arrayContaining(['coin', 'removed']));
});

test('a false claim ends the picture as it does the run', async () => {
  const commands = [
    { action: 'step', object: 'hero', dx: 2, expect: { x: 9 } },
    { action: 'remove', object: 'hero' },
  ];
  const { ids } = await draw({ scene: { objects: [object('hero', 0, 0)] }, commands });
  expect([ids('before'), ids('clear')]).toEqual([['hero'], ['hero']]);
});

test.each([
  ['invalid_request', '/commands', { moves: [], commands: [] }],
  ['unknown_object', '/moves/0/object', { moves: [{ action: 'step', object: 'ghost' }] }],
  ['unknown_object', '/commands/0/object', { commands: [{ action: 'remove', object: 'ghost' }] }],
])('%s is refused at %s', async (code, pointer, lists) => {
  expectProblem(await service.post('/v1/scenes/render', { scene: layout, ...lists }), code, pointer);
});

test('an id stays text', async () => {
  const id = '</title><script>"&\u0000\ud800';
  const { ids, named } = await draw({ scene: { objects: [object(id, 0, 0)] } });
  expect(ids('clear')).toEqual(['</title><script>"&\ufffd\ufffd']);
  expect(named('script')).toEqual([]);
});

test('a large bitmap is a few merged blocks that cover just its cells', async () => {
  const rows = [...new Array(999).fill('#'.repeat(500).padEnd(1000, '.')), '#'.repeat(1000)];
  const { named } = await draw({ scene: { objects: [bitmap('map', 0, 0, rows)] } });
  expect(named('path').map(({ attributes }) => attributes.d)).toEqual(['M0 0h500v1000h-500zM500 999h500v1h-500z']);
});

test.each([[[]], [[object('dot', 5, 5, 0, 0)]], [[object('speck', 999_999_999, -1e9, 0.000002, 0.000001)]]])(
  '%j fits the picture',
  async (objects) => {
    const { named } = await draw({ scene: { objects } });
    for (const { attributes } of named('rect')) {
      expect(Number(attributes.x)).toBeGreaterThanOrEqual(0);
      expect(Number(attributes.x) + Number(attributes.width)).toBeLessThanOrEqual(880);
    }
  },
);

test('an arrow follows the legs of a sweep, and leaves out a dry run', async () => {
  const slide = { action: 'sweep', object: 'ball', dx: 10, dy: 5, response: 'slide' };
  const { named } = await draw({
    scene: { objects: [object('ball', 0, 0)], bounds: { bottom: 3 } },
    moves: [{ ...slide, dx: -9, dryRun: true }, slide],
  });
  const [, trail] = named('path')[0].attributes.d.split('M');
  const [start, corner, end, ...more] = trail.split('L').map((point) => point.split(' ').map(Number));
  expect([corner[1] - end[1], more.length]).toEqual([0, 0]);
  expect((corner[0] - start[0]) / (end[0] - start[0])).toBeCloseTo(0.4);
});

test.each(['moves', 'commands'])('a false expectation among the %s is reported under the picture', async (list) => {
  const step = (x) => ({ action: 'step', object: 'hero', dx: 1, expect: { x, moved: true } });
  const notices = async (...steps) => {
    const { named } = await draw({ scene: { objects: [object('hero', 0, 0)] }, [list]: steps });
    return named('text').flatMap(({ attributes, text }) => (attributes.class === 'notice' ? [text] : []));
  };
  expect(await notices(step(1), step(2))).toEqual([]);
  expect(await notices(step(1), step(9), step(3))).toEqual([`Stopped at /${list}/1. Not as expected: x.`]);
});

test('each shape of a picture counts against the limit on results', () => {
  const pile = { objects: [1, 2, 3].map((id) => object(id, 0, 0)) };
  const chessboard = { objects: [bitmap('map', 0, 0, ['#.#', '.#.', '#.#'])] };
  for (const [scene, results] of [
    [pile, 3 + 2 * 3],
    [chessboard, 1 + 5],
  ]) {
    expect(render({ scene }, { limits: { results } })).toContain('<svg');
    expect(() => render({ scene }, { limits: { results: results - 1 } })).toThrow('limit "results"');
  }
});
