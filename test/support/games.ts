import fc from 'fast-check';
import { obstacles } from '../reference/moves/poses.ts';
import { Stage } from '../reference/moves/stage.ts';
import { solidPieces } from '../reference/objects.ts';
import { perform } from '../reference/run.ts';
import { NoAnswer, Scene } from '../reference/scene.ts';
import { inRange } from '../reference/shapes.ts';
import { exact, frames, scenes } from './arbitraries.ts';
import { commands } from './commands.ts';

/** The moves whose outcome never depends on the order of a scene's objects. */
export const MOVES = ['step', 'sweep', 'rotate', 'separate'];
export const COMMANDS = [...MOVES, 'carry', 'put', 'set', 'paint', 'remove', 'query'];

/** Performs a command in the reference. If that gives no answer, the scene stays as it was, and the reason is returned. */
export function attempt(scene, command) {
  const putBack = scene.remember();
  try {
    perform(scene, command);
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    putBack();
    return error;
  }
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

/** The scene after its objects have fallen, so that many lie on each other. */
export function settled(sent, { unit }) {
  const scene = new Scene(unstuck(sent));
  const [_lowest, ...others] = scene.objects.toSorted((a, b) => b.y - a.y);
  for (const { id } of others) attempt(scene, { action: 'sweep', object: id, dy: exact(6 * unit) });
  return { ...sent, objects: scene.objects };
}

/** The scene with its types as a named level holds them. */
export function withTypeIndexes(sent) {
  const scene = new Scene(sent);
  return JSON.parse(JSON.stringify(sent), (key, value) => (key === 'type' ? scene.typeIndex(value) : value));
}

/** Enough objects and moves for an index to be built, and built again. */
export const LARGE = { minObjects: 300, maxObjects: 400, reach: 30, length: 600 };
/** Little room, so that most moves push something. */
export const CROWDED = { minObjects: 12, maxObjects: 24, reach: 4, length: 24 };

/** For two commands, the objects on which they have something to do. */
const SUITED = {
  paint: (objects, { collider = 0 }) => objects.filter(({ colliders }) => colliders?.[collider]?.rows),
  carry(objects) {
    const pieces = objects.flatMap(solidPieces);
    const bears = (p) => pieces.some((q) => q.b === p.t && q.object !== p.object && inRange(p, q, 'x'));
    return objects.filter((object) => solidPieces(object).some(bears));
  },
};

/** Turns the numbers that stand for ids in a command into ids of the scene, or of what may be put into it. */
function aimed(command, scene) {
  const suited = SUITED[command.action]?.(scene.objects, command) ?? [];
  const targets = suited.length > 0 ? suited : [...scene.objects, { id: 'new' }];
  const idOf = (number) => targets[number % targets.length].id;
  return JSON.parse(JSON.stringify(command), (key, value) => {
    if (key === 'exclude') return value.map((number) => (number % 8 === 0 ? 'nobody' : idOf(number)));
    return ['object', 'from', 'to'].includes(key) || (key === 'id' && value !== 'new') ? idOf(value) : value;
  });
}

/**
 * A scene with the `commands` that the reference answers, out of all that were `tried`. `prepare` changes the scene
 * first, and the other options are those of `scenes`.
 */
export function games(
  actions = MOVES,
  { frame: choices = frames, length = 12, prepare = (scene) => scene, ...options } = {},
) {
  return choices.chain((frame) => {
    const list = fc.array(commands(frame, actions, options), {
      minLength: length >> 1,
      maxLength: length,
      size: 'max',
    });
    return fc.tuple(scenes(frame, options), list).map(([raw, all]) => {
      const scene = prepare(raw, frame);
      const tried = all.map((command) => aimed(command, scene));
      const played = new Scene(scene);
      return { scene, tried, commands: tried.filter((command) => !attempt(played, command)) };
    });
  });
}
