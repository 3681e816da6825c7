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

const exact = (value) => Math.round(value * 1e6) / 1e6 + 0;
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

const maybe = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const rarely = (arbitrary) => fc.oneof({ weight: 6, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const types = fc.constantFrom(0, 1, 1, 2);
const sides = fc.subarray(['top', 'bottom', 'left', 'right']);
export const rowLists = fc.array(fc.stringMatching(/^[#.]{0,5}$/), { minLength: 1, maxLength: 4 });

function colliders(frame, { oneWay }) {
  const shape = fc.oneof(
    fc.record({ width: lengths(frame, 0, 4), height: lengths(frame, 0, 4) }),
    fc.record({ rows: rowLists, cellWidth: lengths(frame, 1, 2), cellHeight: lengths(frame, 1, 2) }),
  );
  const rest = fc.record({
    x: lengths(frame, -2, 2),
    y: lengths(frame, -2, 2),
    type: maybe(types),
    active: rarely(fc.constant(false)),
    sides: oneWay ? rarely(sides) : fc.constant(undefined),
  });
  return fc.array(
    fc.tuple(shape, rest).map(([a, b]) => ({ ...a, ...b })),
    { minLength: 1, maxLength: 3 },
  );
}

/** Objects have their indexes as ids. With more than sixteen colliders a scene is searched through its tree. */
export function scenes(frame, { oneWay = true, matrix = true, most = 24 } = {}) {
  const shape = fc.oneof(
    { weight: 3, arbitrary: fc.record({ width: lengths(frame, 1, 3), height: lengths(frame, 1, 3) }) },
    { weight: 1, arbitrary: fc.record({ colliders: colliders(frame, { oneWay }) }) },
  );
  const rest = fc.record({ x: places(frame), y: places(frame), type: types, layer: rarely(fc.constant('other')) });
  const rule = fc.constantFrom('block', 'push', 'overlap');
  const wall = (min, max) => rarely(fc.integer({ min, max }).map((units) => exact(frame.origin + units * frame.unit)));
  return fc
    .record({
      objects: fc.array(fc.tuple(shape, rest), { minLength: 1, maxLength: most, size: 'max' }),
      bounds: fc.record({ left: wall(-10, -6), top: wall(-10, -6), right: wall(7, 12), bottom: wall(7, 12) }),
      colliderTypes: matrix
        ? rarely(fc.array(fc.array(rule, { maxLength: 3 }), { maxLength: 3 }))
        : fc.constant(undefined),
    })
    .map((scene) =>
      JSON.parse(JSON.stringify({ ...scene, objects: scene.objects.map(([a, b], id) => ({ id, ...b, ...a })) })),
    );
}

export function moves(frame, actions = ['step', 'sweep', 'rotate', 'separate']) {
  const along = (reach) =>
    fc.oneof({ weight: 1, arbitrary: fc.constant(0) }, { weight: 2, arbitrary: lengths(frame, -reach, reach) });
  const shift = (reach) => ({ dx: along(reach), dy: along(reach) });
  const fields = {
    step: shift(2),
    sweep: { ...shift(14), response: fc.constantFrom('stop', 'slide', 'bounce') },
    rotate: {
      turn: fc.constantFrom('cw', 'ccw', 'half'),
      pivot: fc.record({ x: lengths(frame, -1, 2), y: lengths(frame, -1, 2) }),
      kicks: fc.array(fc.record(shift(2)), { maxLength: 3 }),
    },
    separate: { maxDistance: maybe(lengths(frame, 0, 4)) },
  };
  const common = { object: fc.nat(23), dryRun: rarely(fc.constant(true)) };
  return fc.oneof(...actions.map((action) => fc.record({ action: fc.constant(action), ...common, ...fields[action] })));
}

/** A scene and moves that it accepts. */
export function games(frameChoices, actions?, sceneOptions?) {
  return frameChoices.chain((frame) =>
    fc
      .tuple(scenes(frame, sceneOptions), fc.array(moves(frame, actions), { minLength: 1, maxLength: 12, size: 'max' }))
      .map(([scene, all]) => {
        const own = all.map((move) => ({ ...move, object: move.object % scene.objects.length }));
        const lacksArea = ({ colliders }) => colliders?.some(({ width, height }) => width === 0 || height === 0);
        return {
          frame,
          scene,
          moves: own.filter((move) => move.action !== 'sweep' || !lacksArea(scene.objects[move.object])),
        };
      }),
  );
}
