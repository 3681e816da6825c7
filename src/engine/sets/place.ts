import type { Candidate, PlaceAnswer, PlaceRequest } from '../../../schemas/sets.ts';
import { mapWithPointer, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { type Box, box, contains, edgeOutOfRange, fromRect, grown, shifted } from '../geometry/box.ts';
import { inRange, toMillionths, toUnits } from '../geometry/millionths.ts';
import { BoxIndex } from '../spatial/box-index.ts';
import { boxAt } from '../spatial/box-list.ts';
import { ItemList } from './item-list.ts';
import { nearestFreeShift } from './nearest-free.ts';

const EVERYWHERE = box(-Infinity, -Infinity, Infinity, Infinity);

export function placeItems(request: PlaceRequest, budget: Budget): PlaceAnswer {
  const { rects, others = [], format } = request;
  budget.require('rects', rects.length + others.length, '/rects');
  const list = new ItemList(rects, format, '/rects', budget);
  const fixed = new ItemList(others, format, '/others', budget);
  const within = request.within ? fromRect(request.within, '/within') : EVERYWHERE;
  const gap = toMillionths(request.gap ?? 0);
  const maxDistance = request.maxDistance === undefined ? Infinity : toMillionths(request.maxDistance);
  budget.addResults(list.length);

  const findPlace = (item: number, obstacles: BoxIndex): Box | undefined => {
    const start = boxAt(list.edges, item);
    const sent = rects[item];
    if (!Array.isArray(sent) && sent.candidates) {
      budget.charge(10 * sent.candidates.length);
      return mapWithPointer(`/rects/${item}/candidates`, sent.candidates, (corner) => movedTo(start, corner)).find(
        (candidate) => contains(within, candidate) && !obstacles.overlaps(candidate),
      );
    }
    const shift = nearestFreeShift(start, obstacles, shiftsWithin(within, start), maxDistance, budget);
    const found = shift && shifted(start, shift.dx, shift.dy);
    if (found && !isInRange(found)) throw pushedOutOfRange(`/rects/${item}`);
    return found;
  };

  const places = new Array<Box | undefined>(list.length);
  for (const [name, { items }] of list.layers) {
    budget.charge(100);
    const obstacles = new BoxIndex(budget);
    for (const other of fixed.layers.get(name)?.items ?? []) obstacles.add(grown(boxAt(fixed.edges, other), gap));
    for (const index of list.byScore(items)) {
      const found = findPlace(items[index], obstacles);
      places[items[index]] = found;
      if (found) obstacles.add(grown(found, gap));
    }
  }

  const answer: PlaceAnswer = { placed: [], unplaced: [] };
  for (const item of list.byScore()) {
    const found = places[item];
    if (found) answer.placed.push({ id: list.idOf(item), x: toUnits(found.left), y: toUnits(found.top) });
    else answer.unplaced.push(list.idOf(item));
  }
  return answer;
}

/** The shifts after which `inner` lies in `outer`. */
const shiftsWithin = (outer: Box, inner: Box): Box =>
  box(outer.left - inner.left, outer.top - inner.top, outer.right - inner.right, outer.bottom - inner.bottom);

function movedTo(start: Box, { x, y }: Candidate): Box {
  const moved = shifted(start, toMillionths(x) - start.left, toMillionths(y) - start.top);
  if (!isInRange(moved)) throw edgeOutOfRange('');
  return moved;
}

const isInRange = ({ left, top, right, bottom }: Box): boolean =>
  inRange(left) && inRange(top) && inRange(right) && inRange(bottom);

function pushedOutOfRange(pointer: string): Refusal {
  const reason =
    'The nearest free position has an edge beyond ±1e9. Add "within" to the request, or move everything toward 0, 0.';
  return new Refusal('out_of_range', reason, { pointer });
}
