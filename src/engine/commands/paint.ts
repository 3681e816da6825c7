import type { PaintCommand } from '../../../schemas/run.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import { paintable, paintCell } from '../bitmap/paint.ts';
import { codePointsOf } from '../bitmap/read.ts';
import { makeCollider } from '../scene/body.ts';
import type { Scene } from '../scene/scene.ts';
import { unknownCollider } from './set.ts';

export function paint(scene: Scene, command: PaintCommand): void {
  const { budget } = scene;
  const { collider: index = 0, column: left = 0, row: top = 0, rows, transparent } = command;
  const body = scene.get(command.object, '/object');
  const collider = body.colliders[index];
  if (!collider) throw unknownCollider(body, body.colliders.length, index);
  if (!collider.bitmap) {
    const reason = `Collider ${index} of ${quote(body.id)} is a rect, and has no cells. Paint one that has "rows".`;
    throw new Refusal('unknown_collider', reason, {
      pointer: command.collider === undefined ? '/object' : '/collider',
    });
  }

  const bitmap = paintable(collider.bitmap, budget);
  const skipped = transparent ? codePointsOf(transparent, budget) : undefined;
  rows.forEach((text, line) => {
    const row = top + line;
    let column = left - 1;
    for (const character of text) {
      budget.charge(12);
      column++;
      if (skipped?.has(character.codePointAt(0))) continue;
      if (column < 0 || column >= bitmap.columns || row < 0 || row >= bitmap.rows) {
        const reason = `Column ${column}, row ${row} lies outside the frame of ${bitmap.columns} by ${bitmap.rows} cells. Paint within it, or put a larger bitmap.`;
        throw new Refusal('out_of_range', reason, { pointer: `/rows/${line}` });
      }
      paintCell(bitmap, column, row, character);
    }
  });

  // Even where the bitmap is the same one, a new body must forget which cells it moves with.
  const isFirst = bitmap !== collider.bitmap;
  budget.charge(isFirst ? body.colliders.length : 1);
  scene.putInPlace(
    body.withColliders(
      isFirst ? body.colliders.with(index, makeCollider(collider, { ...collider, bitmap })) : body.colliders,
    ),
  );
}
