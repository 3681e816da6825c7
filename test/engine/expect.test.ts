// A replay is only as strict as its claims are read: each list must be true, and complete.
import { describe, expect, test } from 'vitest';
import { crate, object, useService } from '../support/service.ts';

const service = useService();
const hero = object('hero', 0, 0, 2, 2);
const step = { action: 'step', object: 'hero', dx: 1 };
const walls = [object('a', 2, 0), object('b', 2, 1)];

describe.each([
  { field: 'blockedBy', others: walls, command: step },
  { field: 'jammed', others: [crate('a', 2, 0), crate('b', 2, 1), object('wall', 3, 0, 1, 2)], command: step },
  { field: 'overlaps', others: walls.map((wall) => ({ ...wall, type: 'sensor' })), command: step },
  {
    field: 'hits',
    others: walls,
    command: { action: 'query', query: { kind: 'rect', x: 2.5, y: 0, width: 1, height: 2 } },
  },
  {
    field: 'blockedSides',
    others: [object('wall', 2, 0, 1, 3), object('floor', 0, 2, 2, 1)],
    command: { action: 'sweep', object: 'hero', dx: 1, dy: 1, response: 'slide' },
    names: ['right', 'bottom', 'top'],
  },
])(
  'a claim about two `$field`',
  ({ field, others, command, names: [first, second, stranger] = ['a', 'b', 'hero'] }) => {
    async function stopOf(claim) {
      const commands = [{ ...command, expect: { [field]: claim } }];
      const answer = await service.ask('/v1/scenes/run', { scene: { objects: [hero, ...others] }, commands });
      expect(answer.results).toHaveLength(1);
      return answer.stopped;
    }

    test('holds in any order, and with one named twice', async () => {
      expect(await stopOf([second, first])).toBeUndefined();
      expect(await stopOf([first, second, first])).toBeUndefined();
    });

    test.each([
      ['none', []],
      ['one of them', [first]],
      ['one of them twice', [second, second]],
      ['one of them and another', [first, stranger]],
      ['both and another', [first, second, stranger]],
    ])('is false if it names %s', async (_, claim) => {
      expect(await stopOf(claim)).toEqual({ index: 0, differs: [field] });
    });
  },
);
