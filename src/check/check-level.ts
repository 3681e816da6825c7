import type { Limits } from '../../schemas/limits.ts';
import type { Rect } from '../../schemas/rects.ts';
import type { Id, Scene, SceneObject } from '../../schemas/scene.ts';
import { World } from '../api/engine.ts';
import { doorsLeftShut, doorsOpened, type Lock, locksIn, type Opens } from './doors.ts';
import * as faults from './faults.ts';
import { Layout, locate } from './layout.ts';
import { findSpawn, namesOf, type Size, startsOn } from './player.ts';
import type { Fault, Located, Verdict } from './verdict.ts';
import { wayOut } from './way-out.ts';

export interface CheckOptions {
  /** The spawn's name, class or id. */
  readonly player?: string;
  readonly size?: Size;
  readonly margin: number;
  readonly opens: readonly Opens[];
  /** The paths of the layers that the scene was imported from. */
  readonly layers: readonly string[];
  /** It is one of several levels of a project, so a fault may be cured by joining them. */
  readonly isPartOfWorld: boolean;
}

/** The layout is that of the scene as it was checked, with the player and the doors solid. */
export function checkLevel(scene: Scene, options: CheckOptions, limits: Limits): { verdict: Verdict; layout: Layout } {
  const { objects = [] } = scene;
  const spawn = findSpawn(objects, options.player);
  const others = objects.filter((object) => object !== spawn);
  const locks = locksIn(others, options.opens);
  const doors = new Set(locks.flatMap((lock) => lock.doors));
  const madeSolid = (object: SceneObject): SceneObject =>
    object === spawn || doors.has(object.id) ? asSolid(object) : object;
  const prepared = { ...scene, objects: objects.map(madeSolid) };
  const world = new World(prepared, { limits });
  const layout = new Layout(prepared, spawn?.id);
  const start = spawn && layout.locate(spawn.id);

  // With any of these, exploring the level would say nothing.
  const early: Fault[] = [];
  if (!layout.walls.some(({ body: { id } }) => !doors.has(id) && layout.hasArea(id)))
    early.push(faults.nothingSolid(options.layers));
  if (!start) early.push(faults.noSpawn(options.player, [...new Set(objects.flatMap(namesOf))], options.isPartOfWorld));
  else if (!options.size && !layout.hasArea(start.id)) early.push(faults.spawnWithoutSize(start));
  for (const door of doors) if (!layout.hasArea(door)) early.push(faults.doorWithoutSize(layout.locate(door)));
  if (!start || early.length > 0) return { verdict: unexplored(early, start), layout };

  const player = options.size ? resize(world, start, options.size) : start;
  return { verdict: explore(world, layout, player, locks, options), layout };
}

export const unexplored = (found: readonly Fault[], player?: Located): Verdict => ({
  faults: found,
  player,
  reached: [],
  opened: [],
  warnings: [],
});

/** It blocks on all sides, with all its colliders but those that are switched off one by one. */
function asSolid({ sides: _sides, active: _active, ...object }: SceneObject): SceneObject {
  const colliders = object.colliders?.map(({ type: _type, sides: _sides, ...collider }) => collider);
  return { ...object, type: 'solid', ...(colliders && { colliders }) };
}

/** Puts a player of this size at the first of its likely starts that is free, or else at the likeliest. */
function resize(world: World, spawn: Located, size: Size): Located {
  const { id, layer } = world.get(spawn.id) as SceneObject;
  const starts = startsOn(spawn, size);
  const isFree = (start: Rect): boolean => {
    world.put({ id, layer, type: 'solid', ...start });
    return !world.reach({ object: id, types: ['sensor'] }).stuck;
  };
  const start = starts.find(isFree) ?? starts[0];
  world.put({ id, layer, type: 'solid', ...start });
  return { ...spawn, ...start };
}

function explore(
  world: World,
  layout: Layout,
  player: Located,
  locks: readonly Lock[],
  { margin, isPartOfWorld }: CheckOptions,
): Verdict {
  const object = player.id;
  const opened = doorsOpened(world, object, locks, margin);
  const { stuck, enclosed, reached, unreached } = world.reach({ object, margin, types: ['sensor'], exclude: opened });
  const { layer } = world.get(object) as SceneObject;
  const wallsIn = ({ x, y, width, height }: Rect): Id[] =>
    world
      .query({ kind: 'rect', x, y, width, height, layer, types: layout.wallTypes, exclude: [object, ...opened] })
      .map((hit) => hit.object);
  if (stuck) {
    const walls = wallsIn(player).map((id) => layout.locate(id));
    return unexplored([faults.stuck(player, walls)], player);
  }

  const walls = layout.walls.map(({ extent }) => extent);
  const leaks = enclosed ? [] : [faults.leak(wayOut(world.scene(), object, walls, opened), isPartOfWorld)];
  const shutDoors = doorsLeftShut(locks, opened).map((id) => layout.locate(id));
  const missed = new Set(unreached);
  const sensors = layout.sensors.filter(({ body }) => missed.has(body.id)).map(locate);
  const isInWall = ({ x, y, width, height }: Rect): boolean =>
    wallsIn({ x: x + width / 2, y: y + height / 2, width: 0, height: 0 }).length > 0;
  const outOfReach = faults.outOfReach(sensors, isInWall, shutDoors);
  const { sensorsElsewhere: unchecked } = layout;
  const warnings = unchecked > 0 ? [`Sensors at another depth than the player's are not checked: ${unchecked}.`] : [];
  return { faults: [...leaks, ...outOfReach], player, reached, opened, warnings };
}
