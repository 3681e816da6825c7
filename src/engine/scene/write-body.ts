import type { SceneObject, Collider as WireCollider } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { toRect } from '../geometry/box.ts';
import { toMillionths, toUnits } from '../geometry/millionths.ts';
import { columnsOf, USUAL_EMPTY } from './bitmap.ts';
import type { Body, Collider } from './body.ts';

export function hasChanged({ source, x, y, quarterTurns }: Body): boolean {
  return quarterTurns !== undefined || x !== toMillionths(source.x) || y !== toMillionths(source.y);
}

/** A body in the form in which it was sent, at its present pose. */
export function writeBody(body: Body, budget: Budget): SceneObject {
  const { source, colliders, quarterTurns } = body;
  budget.addResults(1);
  const object = { ...source };
  object.x = toUnits(body.x);
  object.y = toUnits(body.y);
  if (quarterTurns === undefined) {
    if (source.colliders) return object;
    const [{ right, bottom }] = colliders;
    object.width = toUnits(right);
    object.height = toUnits(bottom);
    return object;
  }
  // Each collider carries its own turned sides, so the object's would only mislead.
  const { width: _width, height: _height, sides: _sides, ...rest } = object;
  return {
    ...rest,
    colliders: colliders.map((part) => writeTurned(part, source.colliders?.[part.index], quarterTurns, budget)),
  };
}

function writeTurned(
  part: Collider,
  source: WireCollider | undefined,
  quarterTurns: number,
  budget: Budget,
): WireCollider {
  budget.charge(20);
  const { x, y, width, height } = toRect(part);
  const written = { ...source, x, y, ...(part.sides && { sides: [...part.sides] }) };
  if (!part.bitmap || !source?.rows) return { ...written, width, height };
  return {
    ...written,
    rows: turnRows(source.rows, source.empty ?? USUAL_EMPTY, quarterTurns, budget),
    cellWidth: toUnits(part.bitmap.cellWidth),
    cellHeight: toUnits(part.bitmap.cellHeight),
  };
}

/** Turns the caller's own characters, which may mean something to them. Short rows are filled up with an empty one. */
function turnRows(rows: readonly string[], empty: string, quarterTurns: number, budget: Budget): string[] {
  const [firstEmpty] = empty;
  const filler = empty.includes('.') ? '.' : firstEmpty;
  const columns = columnsOf(rows, budget);
  let grid = rows.map((row) => {
    budget.charge(1 + 2 * columns);
    const characters = [...row];
    return characters.concat(new Array<string>(columns - characters.length).fill(filler));
  });
  for (let turn = 0; turn < quarterTurns; turn++) {
    const upward = grid.toReversed();
    grid = (grid[0] ?? []).map((_, column) => {
      budget.charge(2 * upward.length);
      return upward.map((row) => row[column]);
    });
  }
  return grid.map((row) => row.join(''));
}
