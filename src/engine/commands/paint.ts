import type { Id } from '../../../schemas/scene.ts';
import type { PaintFields } from '../../../schemas/world.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import { Painter } from '../bitmap/paint.ts';
import { codePointsOf } from '../bitmap/read.ts';
import { withBitmap } from '../scene/collider.ts';
import type { Scene } from '../scene/scene.ts';
import { unknownCollider } from './set.ts';

export function paint(scene: Scene, id: Id, fields: PaintFields): void {
  const { budget } = scene;
  const { collider: index = 0, column: left = 0, row: top = 0, rows, transparent } = fields;
  const body = scene.get(id, '/object');
  if (index >= body.shape.length) throw unknownCollider(body, body.shape.length, index);
  const [collider, source] = [body.collider(index), body.colliderSource(index)];
  const { bitmap } = collider;
  if (!bitmap || !source) {
    const reason = `Collider ${index} of ${quote(body.id)} is a rect, and has no cells. Paint one that has "rows".`;
    throw new Refusal('unknown_collider', reason, { pointer: fields.collider === undefined ? '/object' : '/collider' });
  }

  const painter = new Painter(bitmap, budget);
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
      painter.paintCell(column, row, character);
    }
  });
  scene.put(body.withCollider(withBitmap(collider, painter.finish()), source));
}
