import fc from 'fast-check';

/**
 * Where generated things lie. Everything is a whole number of `unit`s from `origin`, so that flush edges and ties are
 * common; the units are awkward decimals, and the origins reach to the end of the range.
 */
export const WHOLE = { unit: 1, origin: 0 };
export const frames = fc.record({
  unit: fc.constantFrom(1, 0.1, 0.000001, 0.333333, 12_345.678901),
  origin: fc.constantFrom(0, -7.7, 998_000_000.000001, -998_000_000.5),
});

export const exact = (value) => Math.round(value * 1e6) / 1e6 + 0;
export const lengths = ({ unit }, min, max) => fc.integer({ min, max }).map((units) => exact(units * unit));
export const places = ({ unit, origin }, reach = 8) =>
  fc.integer({ min: -reach, max: reach }).map((units) => exact(origin + units * unit));

export const rects = (frame, reach = 8) =>
  fc.record({
    x: places(frame, reach),
    y: places(frame, reach),
    width: lengths(frame, 0, 6),
    height: lengths(frame, 0, 6),
  });

export const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
export const rarely = (arbitrary) =>
  fc.oneof({ weight: 6, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
export const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
export const merged = (...records) => fc.tuple(...records).map((parts) => Object.assign({}, ...parts));
/** As it would arrive: without the fields that are undefined. */
export const asJson = (value) => JSON.parse(JSON.stringify(value));

export const types = fc.constantFrom(0, 0, 'Solid', 1, 1, 1, 'pushable', 2, 'sensor', 'ledge');
export const sides = fc.subarray(['top', 'bottom', 'left', 'right']);
export const layers = fc.constantFrom('default', 'other', 3);
const rule = fc.constantFrom('block', 'push', 'overlap');
const byTypeName = (values) =>
  fc.dictionary(fc.constantFrom('solid', 'pushable', 'sensor', 'ledge', '*'), values, {
    maxKeys: 3,
    noNullPrototype: true,
  });
export const rules = byTypeName(byTypeName(rule));
const rowLists = fc.array(fc.string({ unit: fc.constantFrom(...'##..0🧱'), maxLength: 5 }), {
  minLength: 1,
  maxLength: 4,
});

/** Rarely, and in a plain scene never. */
export const unless = (isPlain, arbitrary) => (isPlain ? fc.constant(undefined) : rarely(arbitrary));

function colliders(frame, plain) {
  const shape = fc.oneof(
    fc.record({ width: lengths(frame, 0, 4), height: lengths(frame, 0, 4) }),
    fc.record({
      rows: rowLists,
      cellWidth: lengths(frame, 1, 2),
      cellHeight: lengths(frame, 1, 2),
      empty: rarely(fc.constantFrom('#', '🧱.')),
    }),
  );
  const rest = fc.record({
    x: lengths(frame, -2, 2),
    y: lengths(frame, -2, 2),
    type: maybe(types),
    active: rarely(fc.boolean()),
    sides: unless(plain, sides),
  });
  return fc.array(merged(shape, rest), { minLength: 1, maxLength: 3 });
}

/** Objects without their ids. */
export function objects(frame, { plain = false, reach = 8 } = {}) {
  const shape = weighted(
    [3, fc.record({ width: lengths(frame, 1, 3), height: lengths(frame, 1, 3) })],
    [1, fc.record({ colliders: colliders(frame, plain) })],
  );
  const rest = fc.record({
    x: places(frame, reach),
    y: places(frame, reach),
    type: types,
    sides: unless(plain, sides),
    layer: rarely(layers),
    active: rarely(fc.constantFrom(true, true, false)),
  });
  return merged(rest, shape);
}

/**
 * Objects have their indexes as ids, and lie within `reach` units of the origin. A `plain` scene has the default rules
 * and nothing one-way.
 */
export function scenes(frame, { plain = false, reach = 8, minObjects = 1, maxObjects = 24 } = {}) {
  const wall = (sign) =>
    rarely(
      fc.integer({ min: reach - 2, max: reach + 4 }).map((units) => exact(frame.origin + sign * units * frame.unit)),
    );
  return fc
    .record({
      objects: fc.array(objects(frame, { plain, reach }), {
        minLength: minObjects,
        maxLength: maxObjects,
        size: 'max',
      }),
      bounds: fc.record({ left: wall(-1), top: wall(-1), right: wall(1), bottom: wall(1), type: unless(plain, types) }),
      extraTypes: fc.constant(['sensor', 'ledge']),
      rules: plain ? fc.constant(undefined) : maybe(rules),
      colliderTypes: unless(plain, fc.array(fc.array(rule, { maxLength: 3 }), { maxLength: 3 })),
    })
    .map((scene) => asJson({ ...scene, objects: scene.objects.map((object, id) => ({ id, ...object })) }));
}
