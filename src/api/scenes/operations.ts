import * as names from '../../../schemas/generated/names.ts';
import * as validators from '../../../schemas/generated/validators.ts';
import type { MoveRequest } from '../../../schemas/moves.ts';
import type { OverlapsAnswer, OverlapsRequest, QueryAnswer, QueryRequest } from '../../../schemas/queries.ts';
import type { RenderRequest } from '../../../schemas/render.ts';
import type { MoveAnswer } from '../../../schemas/results.ts';
import type { RunAnswer, RunRequest } from '../../../schemas/run.ts';
import { moveInScene } from '../../engine/commands/move.ts';
import { queryScene } from '../../engine/commands/query.ts';
import { runInScene } from '../../engine/commands/run.ts';
import { overlapsInScene } from '../../engine/queries/overlaps.ts';
import { loadScene } from '../../engine/scene/load-scene.ts';
import { renderScene } from '../../render/render.ts';
import type { AnyOperation, Operation } from '../operation.ts';
import { withOwnChanged } from './copies.ts';

const FEWER_OVERLAPS = 'Name the "types" that matter, or send a smaller part of the scene';
const DRAW_LESS = 'Draw a smaller part of the scene, or fewer moves';

export const move: Operation<MoveRequest, MoveAnswer> = {
  name: 'move',
  url: '/v1/scenes/move',
  summary: 'Step, sweep, carry, rotate or separate objects',
  description:
    'Says who moved, who was pushed, what blocked and what overlapped. In the example the player pushes two crates ' +
    'and steps onto a coin, and is then blocked; a Tetris block turns, drops to the floor, and is found not to be stuck.',
  request: validators.MoveRequest,
  answer: names.MoveAnswer,
  refusals: ['pivot_required', 'empty_mover'],
  advice: { results: 'Send fewer "moves" at a time, or use "events": false and leave out "overlaps" and "contacts"' },
  compute: (request, budget, levels) => moveInScene(loadScene(request.scene, budget, levels), request),
  forLibrary: withOwnChanged,
};

export const run: Operation<RunRequest, RunAnswer> = {
  name: 'run',
  url: '/v1/scenes/run',
  summary: 'A whole game turn or replay: moves, edits and queries in order',
  description:
    'Checks a recorded game in one request. In the example the player takes a coin, which is removed, and bumps a brick, ' +
    'which is painted away. Then it claims to have run through the wall: that is not so, and the run stops there. ' +
    '`only` keeps the answer to the overlaps and the verdict.',
  request: validators.RunRequest,
  answer: names.RunAnswer,
  refusals: ['pivot_required', 'empty_mover', 'unknown_collider'],
  advice: { results: 'Keep fewer results with "only", give the queries a "limit", or send fewer "commands" at a time' },
  compute: (request, budget, levels) => runInScene(loadScene(request.scene, budget, levels), request),
  forLibrary: withOwnChanged,
};

export const overlaps: Operation<OverlapsRequest, OverlapsAnswer> = {
  name: 'overlaps',
  url: '/v1/scenes/overlaps',
  summary: 'Every two objects that intersect',
  description: 'Objects on one layer whose colliders intersect, whatever the matrix says.',
  request: validators.OverlapsRequest,
  answer: names.OverlapsAnswer,
  advice: { results: FEWER_OVERLAPS, milliseconds: FEWER_OVERLAPS },
  compute: (request, budget, levels) => overlapsInScene(loadScene(request.scene, budget, levels), request),
};

export const query: Operation<QueryRequest, QueryAnswer> = {
  name: 'query',
  url: '/v1/scenes/query',
  summary: 'What lies in a rect, under a point, along a ray or cast, or nearby',
  description: 'Many questions about one scene. Each gives one hit for each collider that it finds.',
  request: validators.QueryRequest,
  answer: names.QueryAnswer,
  advice: { results: 'Give each query a "limit" or a smaller area, or send fewer "queries" at a time' },
  compute: (request, budget, levels) => queryScene(loadScene(request.scene, budget, levels), request),
};

export const render: Operation<RenderRequest, string> = {
  name: 'render',
  url: '/v1/scenes/render',
  summary: 'Draw a scene',
  description:
    'Objects that intersect another are red, and one contained by another is green. ' +
    "Each pair's union is outlined in blue and its intersection filled white.",
  request: validators.RenderRequest,
  answer: { mediaType: 'image/svg+xml', description: 'The picture, with a legend.' },
  refusals: ['pivot_required', 'empty_mover', 'unknown_collider'],
  advice: {
    results: `Each shape in the picture counts. ${DRAW_LESS}`,
    milliseconds: DRAW_LESS,
    responseBytes: DRAW_LESS,
  },
  compute: (request, budget, levels) => renderScene(loadScene(request.scene, budget, levels), request),
};

export const ALL: readonly AnyOperation[] = [move, run, overlaps, query, render];
