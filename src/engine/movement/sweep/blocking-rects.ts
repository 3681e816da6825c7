import { type Box, stripAhead } from '../../geometry/box.ts';
import type { Direction } from '../../geometry/direction.ts';
import type { Body } from '../../scene/body.ts';
import { rectsIn } from '../../scene/collider-rects.ts';
import { type ColliderPair, comparePairs, sceneRectsOf } from '../collider-pairs.ts';
import type { SceneView } from '../scene-view.ts';
import type { Contact } from './contact.ts';

/**
 * The rects of a pair's passive collider that stopped a body, now at `pose`: those that it lies flush against on that
 * side or, failing these, those of its contacts, which it met at a corner or is sunk in.
 */
export function blockingRects(
  view: SceneView,
  pose: Body,
  pair: ColliderPair,
  direction: Direction,
  contacts: readonly Contact[],
): Box[] {
  const { budget } = view;
  const collider = pair.other.collider(pair.otherCollider);
  const flush = sceneRectsOf(pose, pair.collider, budget).flatMap((moving) =>
    rectsIn(pair.other, collider, stripAhead(moving, direction), budget).filter(
      (cell) => cell[direction.back] === moving[direction.front],
    ),
  );
  if (flush.length > 0) return flush;
  budget.charge(contacts.length);
  return contacts.flatMap((contact) => {
    const isOfPair = contact.other && contact.body === pair.body && comparePairs(contact, pair) === 0;
    return isOfPair && contact.target ? [contact.target] : [];
  });
}
