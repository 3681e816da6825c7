import { text } from '../schemas/building-blocks.ts';
import { MoveAnswer, MoveRequest } from '../schemas/moves.ts';
import { OverlapsAnswer, OverlapsRequest, QueryAnswer, QueryRequest } from '../schemas/queries.ts';
import { RenderRequest } from '../schemas/render.ts';
import { computations, content } from './route.ts';

export const sceneRoutes = computations('Scenes', [
  {
    url: '/v1/scenes/move',
    endpoint: 'move',
    summary: 'Step, sweep, rotate or separate objects',
    description:
      'Says who moved, who was pushed, what blocked and what overlapped. In the example the player pushes two crates ' +
      'and steps onto a coin, and is then blocked; a Tetris block turns, drops to the floor, and is found not to be stuck.',
    body: MoveRequest,
    answer: MoveAnswer,
  },
  {
    url: '/v1/scenes/overlaps',
    endpoint: 'overlaps',
    summary: 'Every two objects that intersect',
    description: 'Objects on one layer whose colliders intersect, whatever the matrix says.',
    body: OverlapsRequest,
    answer: OverlapsAnswer,
  },
  {
    url: '/v1/scenes/query',
    endpoint: 'query',
    summary: 'What lies in a rect, under a point, along a ray or nearby',
    description: 'Many questions about one scene. Each gives one hit for each collider that it finds.',
    body: QueryRequest,
    answer: QueryAnswer,
  },
  {
    url: '/v1/scenes/render',
    endpoint: 'render',
    summary: 'Draw a scene',
    description:
      'Objects that intersect another are red, and one contained by another is green. ' +
      "Each pair's union is outlined in blue and its intersection filled white.",
    body: RenderRequest,
    answer: content({ 'image/svg+xml': text('The picture, with a legend.') }),
  },
]);
