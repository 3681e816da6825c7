import type { ProblemCode } from '../schemas/constants/problems.ts';
import * as operations from '../src/api/scenes/operations.ts';
import { computations } from './route.ts';

const OF_ANY_SCENE: ProblemCode[] = [
  'duplicate_id',
  'unknown_object',
  'unknown_type',
  'incomplete_matrix',
  'unknown_level',
  'out_of_range',
];
const OF_MOVES: ProblemCode[] = [...OF_ANY_SCENE, 'pivot_required', 'empty_mover'];
const OF_COMMANDS: ProblemCode[] = [...OF_MOVES, 'unknown_collider'];

export const sceneRoutes = computations('Scenes', [
  {
    url: '/v1/scenes/move',
    operation: operations.move,
    refusals: OF_MOVES,
    summary: 'Step, sweep, carry, rotate or separate objects',
    description:
      'Says who moved, who was pushed, what blocked and what overlapped. In the example the player pushes two crates ' +
      'and steps onto a coin, and is then blocked; a Tetris block turns, drops to the floor, and is found not to be stuck.',
  },
  {
    url: '/v1/scenes/run',
    operation: operations.run,
    refusals: OF_COMMANDS,
    summary: 'A whole game turn or replay: moves, edits and queries in order',
    description:
      'Checks a recorded game in one request. In the example the player takes a coin, which is removed, and bumps a brick, ' +
      'which is painted away. Then it claims to have run through the wall: that is not so, and the run stops there. ' +
      '`only` keeps the answer to the overlaps and the verdict.',
  },
  {
    url: '/v1/scenes/overlaps',
    operation: operations.overlaps,
    refusals: OF_ANY_SCENE,
    summary: 'Every two objects that intersect',
    description: 'Objects on one layer whose colliders intersect, whatever the matrix says.',
  },
  {
    url: '/v1/scenes/query',
    operation: operations.query,
    refusals: OF_ANY_SCENE,
    summary: 'What lies in a rect, under a point, along a ray or cast, or nearby',
    description: 'Many questions about one scene. Each gives one hit for each collider that it finds.',
  },
  {
    url: '/v1/scenes/reach',
    operation: operations.reach,
    refusals: [...OF_ANY_SCENE, 'empty_mover', 'unblockable_mover'],
    summary: 'Where an object can get to: is it stuck, does the level leak, what can it reach',
    description:
      'The object slides along every path on which nothing blocks it, and fits through a gap of exactly its size. There is ' +
      'no gravity, and neither what it could push nor one-way colliders are in its way. In the example the player gets ' +
      'to the key, but not to the gem, which is walled in.',
  },
  {
    url: '/v1/scenes/render',
    operation: operations.render,
    refusals: OF_COMMANDS,
    summary: 'Draw a scene',
    description:
      'Objects that intersect another are red, and one contained by another is green. ' +
      "Each pair's union is outlined in blue and its intersection filled white.",
  },
]);
