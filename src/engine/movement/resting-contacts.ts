import type { MoveContact } from '../../../schemas/results.ts';
import { type Box, grown, overlaps, shifted, shortestWayOut, spanAcross, stripAhead } from '../geometry/box.ts';
import { DIRECTIONS, type Direction, opposite } from '../geometry/direction.ts';
import type { Body } from '../scene/body.ts';
import type { Collider } from '../scene/collider.ts';
import { cellsField, rectsIn, requireRoomForRects } from '../scene/collider-rects.ts';
import { type ColliderPair, comparePairs, gapToWall, NO_MEMBERS } from './collider-pairs.ts';
import type { SceneView } from './scene-view.ts';
import { isSolid, Solids } from './seams.ts';

interface Entry extends Omit<ColliderPair, 'rule'> {
  readonly direction: Direction;
  readonly rects: Box[];
}

type Add = (other: Body, collider: Collider, direction: Direction, passive: Box) => void;

/** What a body lies against or is sunk in, where it is: objects in scene order, and then walls. */
export function restingContacts(view: SceneView, body: Body): MoveContact[] {
  const { budget } = view;
  const entries = new Map<string, Entry>();
  let rectCount = 0;
  for (const rect of body.movingRects(budget)) {
    findContacts(view, body, rect, (other, collider, direction, passive) => {
      const key = `${rect.index} ${other.sceneIndex} ${collider.index} ${direction.rank}`;
      const entry = entries.get(key) ?? {
        body,
        collider: rect.index,
        other,
        otherCollider: collider.index,
        direction,
        rects: [],
      };
      budget.charge(30);
      entries.set(key, entry);
      requireRoomForRects(++rectCount, budget);
      entry.rects.push(passive);
    });
  }
  const sorted = [...entries.values()].sort((a, b) => comparePairs(a, b) || a.direction.rank - b.direction.rank);
  const withObjects = sorted.map(({ collider, other, otherCollider, direction, rects }): MoveContact => {
    const cells = cellsField(other, other.collider(otherCollider), rects, budget);
    return { collider, other: other.id, otherCollider, side: direction.front, ...cells };
  });
  const contacts = withObjects.concat(wallContacts(view, body));
  budget.addResults(contacts.length);
  return contacts;
}

function findContacts(view: SceneView, body: Body, rect: Collider, add: Add): void {
  const moving = shifted(rect, body.x, body.y);
  const around = grown(moving, 1);
  const candidates = view.near(body, around, view.rules.rowOf(rect.type).obstacleTypes);
  const solids = new Solids(view, body, rect, NO_MEMBERS);
  const penetrations = solids.penetrations();
  for (const { other, collider, exitDirection, rect: passive } of penetrations)
    add(other, collider, opposite(exitDirection), passive);

  for (const { body: other, collider } of candidates) {
    const rule = view.ruleFor(rect, other, collider);
    if (!rule || rule === 'overlap') continue;
    const isOfWall = isSolid(rule, collider);
    for (const passive of rectsIn(other, collider, around, view.budget)) {
      view.budget.charge(10);
      if (overlaps(moving, passive)) {
        if (!isOfWall && !collider.sides) add(other, collider, opposite(shortestWayOut(moving, passive)), passive);
        continue;
      }
      const direction = DIRECTIONS.find((side) => overlaps(stripAhead(moving, side), passive));
      if (!direction || collider.sides?.includes(direction.back) === false) continue;
      const isHidden =
        isOfWall && penetrations.length > 0 && solids.hide(passive, direction, spanAcross(moving, direction));
      if (!isHidden) add(other, collider, direction, passive);
    }
  }
}

function wallContacts({ rules, budget }: SceneView, body: Body): MoveContact[] {
  return rules.walls.flatMap((wall) => {
    const against = body
      .movingRects(budget)
      .filter((rect) => rules.wallsFor(rect.type).length > 0 && gapToWall(body, rect, wall) <= 0);
    return [...new Set(against.map(({ index }) => index))].map((collider) => ({
      collider,
      side: wall.direction.front,
    }));
  });
}
