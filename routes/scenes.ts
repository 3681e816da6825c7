import * as operations from '../src/api/scenes/operations.ts';
import { computations } from './route.ts';

export const sceneRoutes = computations('Scenes', [
  {
    url: '/v1/scenes/move',
    operation: operations.move,
    summary: 'Step, sweep, rotate or separate objects',
    description:
      'Says who moved, who was pushed, what blocked and what overlapped. In the example the player pushes two crates ' +
      'and steps onto a coin, and is then blocked; a Tetris block turns, drops to the floor, and is found not to be stuck.',
  },
  {
    url: '/v1/scenes/overlaps',
    operation: operations.overlaps,
    summary: 'Every two objects that intersect',
    description: 'Objects on one layer whose colliders intersect, whatever the matrix says.',
  },
  {
    url: '/v1/scenes/query',
    operation: operations.query,
    summary: 'What lies in a rect, under a point, along a ray or nearby',
    description: 'Many questions about one scene. Each gives one hit for each collider that it finds.',
  },
  {
    url: '/v1/scenes/render',
    operation: operations.render,
    summary: 'Draw a scene',
    description:
      'Objects that intersect another are red, and one contained by another is green. ' +
      "Each pair's union is outlined in blue and its intersection filled white.",
  },
]);
