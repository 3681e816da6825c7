import type { Id } from '../../schemas/scene.ts';
import type { SceneObject, World } from '../api/engine.ts';
import { type Box, roundedBox, toRect, union } from '../engine/geometry/box.ts';
import type { Point } from '../levels/context.ts';
import type { Located } from './verdict.ts';

/** With these rules a path goes where reach does: through what can be pushed, and not around it. */
export const THROUGH_PUSHABLES = { solid: { pushable: 'overlap' } } as const;

/** The shortest way of the player's middle to the edge of the box around all walls. Beyond that, nothing can stop it. */
export function wayOut(world: World, player: Located, walls: readonly Box[], opened: Id[]): Point[] {
  const start = world.get(player.id) as SceneObject;
  const { x, y, width, height } = toRect(
    walls.reduce(union, roundedBox(player.x, player.y, player.width, player.height)),
  );
  const colliders = [
    { x: -1, width: 1, height },
    { x: width, width: 1, height },
    { y: -1, width, height: 1 },
    { y: height, width, height: 1 },
  ];
  let id = 'outside';
  while (world.get(id)) id += '+';
  world.put({ id, x, y, layer: start.layer, type: 'sensor', colliders });
  const { waypoints } = world.path({ object: player.id, to: id, exclude: opened, rules: THROUGH_PUSHABLES });
  world.remove(id);
  const middle = { x: player.x + player.width / 2 - start.x, y: player.y + player.height / 2 - start.y };
  return [start, ...waypoints].map((at) => ({ x: at.x + middle.x, y: at.y + middle.y }));
}
