import fc from 'fast-check';
import { obstacles } from '../reference/moves/poses.ts';
import { Stage } from '../reference/moves/stage.ts';
import { perform } from '../reference/run.ts';
import { NoAnswer, Scene } from '../reference/scene.ts';
import { asJson, frames, layers, lengths, maybe, places, rarely, scenes, types, weighted } from './arbitraries.ts';

export const MOVES = ['step', 'sweep', 'rotate', 'separate'];

/** The fields of each kind of query. */
function queryFields(frame, { reach }) {
  const point = { x: places(frame, reach + 2), y: places(frame, reach + 2) };
  const size = { width: lengths(frame, 0, 6), height: lengths(frame, 0, 6) };
  const length = fc.oneof(fc.constant(0), lengths(frame, -4, 4), lengths(frame, -30, 30));
  return {
    rect: { ...point, ...size, touching: fc.boolean() },
    point,
    ray: { ...point, dx: length, dy: length },
    nearest: { ...point, maxDistance: maybe(lengths(frame, 0, 5)) },
  };
}

export function queries(frame, { ids, reach = 8 }) {
  const filters = {
    types: maybe(fc.array(types, { minLength: 1, maxLength: 2 })),
    layer: maybe(layers),
    exclude: maybe(fc.array(ids, { maxLength: 2 })),
    limit: maybe(fc.nat(3)),
  };
  const kinds = Object.entries(queryFields(frame, { reach }));
  return fc.oneof(...kinds.map(([kind, fields]) => fc.record({ kind: fc.constant(kind), ...filters, ...fields })));
}

export function commands(frame, actions, { ids, reach = 8 }) {
  const along = (most) => weighted([1, fc.constant(0)], [3, lengths(frame, -most, most)]);
  const shift = (most) => ({ dx: along(most), dy: along(most) });
  const move = { object: ids, dryRun: rarely(fc.constant(true)) };
  const response = fc.constantFrom('stop', 'slide', 'bounce');
  // At 45 degrees, a mover meets corners, and two faces at once.
  const slanted = ([dx, sign, rest]) => ({ ...rest, dx, dy: sign * dx + 0 });
  const fields = {
    step: fc.record({ ...move, ...shift(2) }),
    sweep: weighted(
      [3, fc.record({ ...move, ...shift(14), response })],
      [1, fc.tuple(along(14), fc.constantFrom(-1, 1), fc.record({ ...move, response })).map(slanted)],
    ),
    rotate: fc.record({
      ...move,
      turn: fc.constantFrom('cw', 'ccw', 'half'),
      pivot: maybe(fc.record({ x: lengths(frame, -1, 2), y: lengths(frame, -1, 2) })),
      kicks: fc.array(fc.record(shift(2)), { maxLength: 3 }),
    }),
    separate: fc.record({ ...move, maxDistance: maybe(lengths(frame, 0, 4)) }),
    query: fc.record({ query: queries(frame, { ids, reach }) }),
  };
  return fc.oneof(...actions.map((action) => fields[action].map((own) => asJson({ action, ...own }))));
}

/** The commands that the reference answers, when each is tried after the others that it does. */
export function answerable(sent, all) {
  const scene = new Scene(sent);
  return all.filter((command) => {
    const putBack = scene.remember();
    try {
      return perform(scene, command);
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      putBack();
      return false;
    }
  });
}

export const isStuck = (scene, object) =>
  obstacles(new Stage(new Scene(scene), { object: object.id }), object).length > 0;

/** Drops each object that is stuck in an earlier one or in a wall. */
export function unstuck(scene) {
  const objects = [];
  for (const object of scene.objects)
    if (!isStuck({ ...scene, objects: [...objects, object] }, object)) objects.push(object);
  return { ...scene, objects };
}

/** The scene with its types as a named level holds them. */
export function withTypeIndexes(sent) {
  const scene = new Scene(sent);
  return JSON.parse(JSON.stringify(sent), (key, value) => (key === 'type' ? scene.typeIndex(value) : value));
}

/** Enough objects and moves for an index to be built, and built again. */
export const LARGE = { least: 300, most: 400, reach: 30, length: 600 };
/** Little room, so that most moves push something. */
export const CROWDED = { least: 12, most: 24, reach: 4, length: 24 };

/**
 * A scene with commands that the reference answers. `prepare` changes the scene first, and the other options are those
 * of `scenes`.
 */
export function games(
  actions = MOVES,
  { frame: choices = frames, length = 12, prepare = (scene) => scene, ...options } = {},
) {
  return choices.chain((frame) => {
    const ids = fc.noBias(fc.nat((options.most ?? 24) - 1));
    const list = fc.array(commands(frame, actions, { ids, ...options }), {
      minLength: length >> 1,
      maxLength: length,
      size: 'max',
    });
    return fc.tuple(scenes(frame, options).map(prepare), list).map(([scene, all]) => {
      const existing = (id) => scene.objects[id % scene.objects.length]?.id ?? id;
      const aimed = all.map((command) =>
        'object' in command ? { ...command, object: existing(command.object) } : command,
      );
      return { frame, scene, commands: answerable(scene, aimed) };
    });
  });
}
