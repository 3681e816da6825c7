import * as names from '../../../schemas/generated/names.ts';
import * as validators from '../../../schemas/generated/validators.ts';
import type { MoveAnswer, MoveRequest } from '../../../schemas/moves.ts';
import type { OverlapsAnswer, OverlapsRequest, QueryAnswer, QueryRequest } from '../../../schemas/queries.ts';
import type { RenderRequest } from '../../../schemas/render.ts';
import { moveInScene } from '../../engine/movement/moves.ts';
import { overlapsInScene } from '../../engine/queries/overlaps.ts';
import { queryScene } from '../../engine/queries/queries.ts';
import { loadScene } from '../../engine/scene/load-scene.ts';
import { renderScene } from '../../render/render.ts';
import type { Operation } from '../operation.ts';

export const move: Operation<MoveRequest, MoveAnswer> = {
  name: 'move',
  request: validators.MoveRequest,
  answer: names.MoveAnswer,
  compute: ({ scene, moves, events = true }, budget, levels) =>
    moveInScene(loadScene(scene, budget, levels), moves, events),
};

export const overlaps: Operation<OverlapsRequest, OverlapsAnswer> = {
  name: 'overlaps',
  request: validators.OverlapsRequest,
  answer: names.OverlapsAnswer,
  compute: (request, budget, levels) => overlapsInScene(loadScene(request.scene, budget, levels), request),
};

export const query: Operation<QueryRequest, QueryAnswer> = {
  name: 'query',
  request: validators.QueryRequest,
  answer: names.QueryAnswer,
  compute: ({ scene, queries }, budget, levels) => queryScene(loadScene(scene, budget, levels), queries),
};

export const render: Operation<RenderRequest, string> = {
  name: 'render',
  request: validators.RenderRequest,
  answer: { mediaType: 'image/svg+xml', description: 'The picture, with a legend.' },
  compute: (request, budget, levels) => renderScene(loadScene(request.scene, budget, levels), request),
};
