import type { MoveAnswer, MoveRequest } from '../../../schemas/moves.ts';
import type { OverlapsAnswer, OverlapsRequest, QueryAnswer, QueryRequest } from '../../../schemas/queries.ts';
import type { RenderRequest } from '../../../schemas/render.ts';
import { call, type Route } from '../call.ts';
import * as operations from './operations.ts';
import { withOwnChanged } from './own-changed.ts';

export type {
  Move,
  MoveAnswer,
  MoveRequest,
  MoveResult,
  Rotate,
  SceneEvent,
  Separate,
  Step,
  Sweep,
} from '../../../schemas/moves.ts';
export type {
  Hit,
  Overlap,
  OverlapsAnswer,
  OverlapsRequest,
  Query,
  QueryAnswer,
  QueryRequest,
} from '../../../schemas/queries.ts';
export type { RenderRequest } from '../../../schemas/render.ts';
export type { Bounds, Collider, Scene, SceneObject } from '../../../schemas/scene.ts';

export const move: Route<MoveRequest, MoveAnswer> = (request, options) => {
  const answer = withOwnChanged(call(operations.move, request, options));
  // Results share their empty lists with each other.
  return { ...answer, results: JSON.parse(JSON.stringify(answer.results)) };
};
export const overlaps: Route<OverlapsRequest, OverlapsAnswer> = (request, options) =>
  call(operations.overlaps, request, options);
export const query: Route<QueryRequest, QueryAnswer> = (request, options) => call(operations.query, request, options);
export const render: Route<RenderRequest, string> = (request, options) => call(operations.render, request, options);
