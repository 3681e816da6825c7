import type { Reference } from '../../schemas/building-blocks.ts';
import { MoveRequest } from '../../schemas/moves.ts';
import { OverlapsRequest, QueryRequest } from '../../schemas/queries.ts';
import { CompareRequest, IntersectRequest, PairsRequest, RectPair } from '../../schemas/rects.ts';
import { RenderRequest } from '../../schemas/render.ts';
import type { Budget } from '../engine/budget.ts';
import { moveInScene } from '../engine/movement/moves.ts';
import { overlapsInScene } from '../engine/queries/overlaps.ts';
import { queryScene } from '../engine/queries/queries.ts';
import { compareRects, rectContains, rectIntersection, rectPairs, rectsIntersect, rectUnion } from '../engine/rects.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Levels, loadScene } from '../engine/scene/load-scene.ts';
import { renderScene } from '../render/render.ts';
import { asSpelled } from './input/forgive.ts';
import { validate } from './input/validate.ts';

/** Validates a request and answers it, or throws a `Refusal`. It never changes the request. */
export type Operation<Answer> = (request: unknown, budget: Budget, levels: Levels) => Answer;

export function operation<Request, Answer>(
  schema: Reference<Request>,
  compute: (request: Request, budget: Budget, levels: Levels) => Answer,
): Operation<Answer> {
  return (request, budget, levels) => {
    try {
      return compute(validate(schema, request, budget), budget, levels);
    } catch (error) {
      throw error instanceof Refusal && error.pointer ? error.at(asSpelled(error.pointer, request)) : error;
    }
  };
}

export const OPERATIONS = {
  intersects: operation(IntersectRequest, rectsIntersect),
  intersection: operation(IntersectRequest, rectIntersection),
  union: operation(RectPair, rectUnion),
  contains: operation(RectPair, rectContains),
  compare: operation(CompareRequest, compareRects),
  pairs: operation(PairsRequest, rectPairs),
  move: operation(MoveRequest, ({ scene, moves, events = true }, budget, levels) =>
    moveInScene(loadScene(scene, budget, levels), moves, events),
  ),
  overlaps: operation(OverlapsRequest, (request, budget, levels) =>
    overlapsInScene(loadScene(request.scene, budget, levels), request),
  ),
  query: operation(QueryRequest, ({ scene, queries }, budget, levels) =>
    queryScene(loadScene(scene, budget, levels), queries),
  ),
  render: operation(RenderRequest, (request, budget, levels) =>
    renderScene(loadScene(request.scene, budget, levels), request),
  ),
};
