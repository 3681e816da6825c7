import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coarse, fine } from '../reference/shapes.ts';
import { games } from '../support/games.ts';
import { useService, withChanges } from '../support/service.ts';

const service = useService();
const positions = ({ objects }) => Object.fromEntries(objects.map(({ id, x, y }) => [id, [x, y]]));
const finalScene = async (scene, moves) => withChanges(scene, (await service.move(scene, ...moves)).changed);

test('shuffling the objects changes no position', () => {
  const shuffled = games().chain((game) =>
    fc.tuple(fc.constant(game), fc.shuffledSubarray(game.scene.objects, { minLength: game.scene.objects.length })),
  );
  return fc.assert(
    fc.asyncProperty(shuffled, async ([{ scene, commands: moves }, objects]) => {
      expect(positions(await finalScene({ ...scene, objects }, moves))).toEqual(
        positions(await finalScene(scene, moves)),
      );
    }),
  );
});

test('translating a scene only translates the answer', () => {
  const far = fc.integer({ min: -1e12, max: 1e12 });
  return fc.assert(
    fc.asyncProperty(games(), far, far, async ({ scene, commands: moves }, dx, dy) => {
      const translate = (thing) => ({ ...thing, x: coarse(fine(thing.x) + dx), y: coarse(fine(thing.y) + dy) });
      const { type, ...walled } = scene.bounds;
      const walls = Object.entries(walled).map(([side, at]) => [
        side,
        coarse(fine(at) + (side === 'left' || side === 'right' ? dx : dy)),
      ]);
      const { results, changed } = await service.move(scene, ...moves);
      const elsewhere = {
        ...scene,
        objects: scene.objects.map(translate),
        bounds: { type, ...Object.fromEntries(walls) },
      };
      expect(await service.move(elsewhere, ...moves)).toEqual({
        results: results.map(translate),
        changed: changed.map(translate),
      });
    }),
  );
});

test('leaving out the events changes nothing else', () =>
  fc.assert(
    fc.asyncProperty(games(), async ({ scene, commands: moves }) => {
      const { results, changed } = await service.move(scene, ...moves);
      const quiet = await service.ask('/v1/scenes/move', { scene, moves, events: false });
      expect(quiet).toEqual({ results: results.map(({ events: _, ...rest }) => rest), changed });
    }),
  ));
