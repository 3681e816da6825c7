import fc from 'fast-check';
import { asJson, exact, lengths, objects, rarely, scenes, sides, weighted } from '../support/arbitraries.ts';
import { bitmap, object } from '../support/service.ts';

export const tiles = (rows) => bitmap('walls', 0, 0, rows, { cellWidth: 16, cellHeight: 16 });
export const sensor = (id, x, y, size = 8) => object(id, x, y, size, size, { type: 'sensor' });

/**
 * Requests about a mover in the middle of a room of `side` by `side` random tiles, each two units wide. The room's wall
 * may have holes, and it holds random objects, one-way ledges and a point.
 */
export function rooms(frame, side) {
  const middle = (side - 1) / 2;
  const at = (units) => exact(frame.origin + units * frame.unit);
  const inRoom = fc.integer({ min: -side, max: side }).map(at);
  const chance = (x, y) => (x % (side - 1) && y % (side - 1) ? (x === middle && y === middle ? 0 : 25) : 95);
  const cell = (x, y) => fc.noBias(fc.nat(99)).map((roll) => (roll < chance(x, y) ? '#' : '.'));
  const row = (y) => fc.tuple(...Array.from({ length: side }, (_, x) => cell(x, y))).map((cells) => cells.join(''));
  const small = fc.record({ width: lengths(frame, 1, 2), height: lengths(frame, 1, 2) });
  const [long, short] = [lengths(frame, 1, 2 * side), lengths(frame, 1, 2)];
  const ledge = fc.oneof(
    fc.record({ x: inRoom, y: inRoom, width: long, height: short, sides }),
    fc.record({ x: inRoom, y: inRoom, width: short, height: long, sides }),
  );
  const rule = fc.constantFrom(
    { sensor: { solid: 'block' } },
    { '*': { pushable: 'block' } },
    { solid: { '*': 'block' } },
  );
  return fc
    .record({
      scene: scenes(frame, { maxObjects: 5, reach: side + 1 }),
      rows: fc.tuple(...Array.from({ length: side }, (_, y) => row(y))),
      mover: weighted([3, small.map((size) => ({ x: at(-1), y: at(-1), ...size }))], [1, objects(frame, { reach: 2 })]),
      ledges: fc.array(ledge, { maxLength: 5 }),
      point: fc.tuple(inRoom, inRoom),
      exclude: rarely(fc.subarray([0, 'room', 'mover'])),
      rules: rarely(rule),
    })
    .map(({ scene, rows, mover, ledges, point, ...rest }) => {
      const size = exact(2 * frame.unit);
      const all = [
        ...scene.objects,
        { id: 'mover', ...mover },
        bitmap('room', at(-side), at(-side), rows, { cellWidth: size, cellHeight: size }),
        ...ledges.map((fields, index) => ({ id: `ledge ${index}`, ...fields })),
        object('point', ...point, 0, 0),
      ];
      return asJson({ scene: { ...scene, objects: all }, object: 'mover', ...rest });
    });
}
