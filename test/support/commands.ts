// Arbitrary commands. Where an id belongs they have a number, which `games` turns into one.
import fc from 'fast-check';
import {
  asJson,
  layers,
  lengths,
  maybe,
  merged,
  objects,
  places,
  rarely,
  rules,
  sides,
  types,
  unless,
  weighted,
} from './arbitraries.ts';

const ids = fc.noBias(fc.nat(9999));
const idLists = fc.array(ids, { maxLength: 2 });
const flag = maybe(fc.constant(true));

function queries(frame, { reach = 8 }) {
  const filters = fc.record({
    types: maybe(fc.array(types, { minLength: 1, maxLength: 2 })),
    layer: rarely(layers),
    exclude: maybe(idLists),
    limit: maybe(fc.nat(3)),
  });
  const start = weighted(
    [2, fc.record({ x: places(frame, reach + 2), y: places(frame, reach + 2) })],
    [1, fc.record({ from: ids, x: lengths(frame, -3, 3), y: lengths(frame, -3, 3) })],
  );
  const size = { width: lengths(frame, 0, 6), height: lengths(frame, 0, 6) };
  const length = fc.oneof(fc.constant(0), lengths(frame, -4, 4), lengths(frame, -30, 30));
  const path = fc.oneof(fc.record({ dx: length, dy: length }), slanted(length), fc.record({ to: ids }));
  const kinds = {
    rect: [fc.record({ ...size, touching: fc.boolean() })],
    point: [],
    ray: [path, fc.record({ cells: flag, oneWay: flag })],
    cast: [path, fc.record({ ...size, cells: flag, oneWay: flag })],
    nearest: [fc.record({ ...size, maxDistance: lengths(frame, 0, 5) }, { requiredKeys: [] })],
  };
  return fc.oneof(...Object.entries(kinds).map(([kind, own]) => merged(fc.constant({ kind }), filters, start, ...own)));
}

/** At 45 degrees, a path meets corners, and two faces at once. */
const slanted = (length) => fc.tuple(length, fc.constantFrom(-1, 1)).map(([dx, sign]) => ({ dx, dy: sign * dx + 0 }));

function moves(frame, { plain = false }) {
  const along = (max) => weighted([1, fc.constant(0)], [3, lengths(frame, -max, max)]);
  const shift = (max) => fc.record({ dx: along(max), dy: along(max) });
  const common = fc.record({
    object: ids,
    dryRun: rarely(fc.constant(true)),
    exclude: unless(plain, idLists),
    rules: unless(plain, rules),
    contacts: unless(plain, fc.boolean()),
    overlaps: flag,
    cells: flag,
  });
  const response = fc.record({ response: fc.constantFrom('stop', 'slide', 'bounce') });
  const rotation = fc.record({
    turn: fc.constantFrom('cw', 'ccw', 'half'),
    pivot: maybe(fc.record({ x: lengths(frame, -1, 2), y: lengths(frame, -1, 2) })),
    kicks: fc.array(shift(2), { maxLength: 3 }),
  });
  const toward = maybe(sides.filter(({ length }) => length > 0));
  return {
    step: merged(common, shift(2)),
    sweep: merged(common, weighted([3, shift(14)], [1, slanted(along(14))]), response),
    rotate: merged(common, rotation),
    separate: merged(common, fc.record({ maxDistance: maybe(lengths(frame, 0, 4)), toward })),
    carry: merged(common, shift(5)),
  };
}

function edits(frame, options) {
  const some = (fields) =>
    fc.record(Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, rarely(value)])));
  const shared = {
    width: lengths(frame, 0, 3),
    height: lengths(frame, 0, 3),
    type: types,
    sides,
    active: fc.boolean(),
  };
  const ofObject = some({ ...shared, y: places(frame, options.reach), layer: layers, data: fc.nat() });
  const ofCollider = some({ ...shared, y: lengths(frame, -2, 2) });
  const stamp = fc.array(fc.string({ unit: fc.constantFrom(...'#.🧱x'), minLength: 1, maxLength: 2 }), {
    minLength: 1,
    maxLength: 2,
  });
  const cell = (max) => weighted([1, fc.constant(-1)], [6, maybe(fc.nat(max))]);
  return {
    put: fc.record({
      objects: fc.tuple(merged(fc.record({ id: fc.oneof(ids, fc.constant('new')) }), objects(frame, options))),
    }),
    set: merged(
      fc.record({ object: ids }),
      weighted(
        [2, merged(ofObject, fc.record({ x: maybe(places(frame, options.reach)) }))],
        [1, merged(ofCollider, fc.record({ collider: fc.nat(1), x: maybe(lengths(frame, -2, 2)) }))],
      ),
    ),
    paint: merged(
      fc.record({ object: ids, rows: stamp, column: cell(2), row: cell(1) }),
      some({ collider: fc.nat(1), transparent: fc.constant('x.') }),
    ),
    remove: fc.record({ object: ids }),
  };
}

/** `options` are those of `scenes`. In a plain scene, moves keep to the scene's rules. */
export function commands(frame, actions, options) {
  const fields = {
    ...moves(frame, options),
    ...edits(frame, options),
    query: fc.record({ query: queries(frame, options) }),
  };
  return fc.oneof(...actions.map((action) => fields[action].map((own) => asJson({ action, ...own }))));
}
