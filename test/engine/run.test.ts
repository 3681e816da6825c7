import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as engine from '../../src/api/engine.ts';
import { claimOf, narrowed, run, withoutEvents } from '../reference/run.ts';
import { Scene } from '../reference/scene.ts';
import { expectAgreement, outline } from '../support/agreement.ts';
import { asJson, maybe, WHOLE } from '../support/arbitraries.ts';
import { folderWith } from '../support/folders.ts';
import { attempt, COMMANDS, games, LARGE, withTypeIndexes } from '../support/games.ts';
import { bitmap, padded, serviceWith, useService } from '../support/service.ts';
import { fewRuns } from '../support/setup.ts';

const service = useService();
const RUN = '/v1/scenes/run';
const runs = (options?) => games(COMMANDS, { length: 30, ...options });

async function runAgrees({ scene, commands }) {
  const request = { scene, commands };
  expectAgreement(await service.ask(RUN, request), run(request), request);
}

/** The scene as an answer says to make it ready for the next request. */
function carriedOn(sent, { changed, removed }) {
  const scene = new Scene(sent);
  for (const id of removed) scene.remove(id);
  for (const object of changed) scene.put(object);
  return { ...sent, objects: scene.objects };
}

test('runs agree with the reference', () => fc.assert(fc.asyncProperty(runs(), runAgrees)));

test('runs among hundreds of objects agree with the reference', () =>
  fc.assert(fc.asyncProperty(runs({ ...LARGE, length: 1500 }), runAgrees), fewRuns));

test('a run equals its commands sent one by one through `changed` and `removed`', () =>
  fc.assert(
    fc.property(runs(), ({ scene: start, commands }) => {
      const whole = engine.run({ scene: start, commands });
      let scene = start;
      for (const [index, command] of commands.entries()) {
        // Only the run that removed an object still knows its id.
        const isThere = (id) => scene.objects.some((object) => object.id === id);
        const known = JSON.parse(JSON.stringify(command), (key, value) =>
          key === 'exclude' ? value.filter(isThere) : value,
        );
        const answer = engine.run({ scene, commands: [known] });
        expect({ ...answer.results[0], index }).toEqual(whole.results[index]);
        scene = carriedOn(scene, answer);
      }
      expect(scene.objects.map(outline)).toEqual(carriedOn(start, whole).objects.map(outline));
    }),
  ));

test('a run on a named level equals one on its inline scene, and leaves the level as it was', () =>
  fc.assert(
    fc.property(runs({ prepare: withTypeIndexes }), ({ scene, commands }) => {
      const levels = [{ name: 'level', hash: '0', scene: asJson(scene) }];
      const inline = engine.run({ scene, commands });
      for (let repeat = 0; repeat < 2; repeat++)
        expect(engine.run({ scene: { level: 'level' }, commands }, { levels })).toEqual(inline);
      expect(engine.render({ scene: { level: 'level' } }, { levels })).toBe(engine.render({ scene }));
      expect(levels[0].scene).toEqual(scene);
    }),
  ));

test('a run changes no level of the service, whose threads share the memory of a large map', async () => {
  const map = bitmap('map', -2, -2, ['#.#', '.#', ...new Array(62).fill('.'.repeat(64))]);
  const prepare = (scene) => withTypeIndexes({ ...scene, objects: [...scene.objects, map] });
  const samples = fc.sample(runs({ frame: fc.constant(WHOLE), maxObjects: 6, prepare }), 20);
  expect(samples.flatMap(({ commands }) => commands)).toContainEqual(
    expect.objectContaining({ action: 'paint', object: 'map' }),
  );
  const files = Object.fromEntries(samples.map(({ scene }, index) => [`${index}.json`, scene]));
  const { ask } = await serviceWith({ HITBOX_LEVELS: folderWith(files) });
  for (const [index, { scene, commands }] of samples.entries()) {
    const named = { scene: { level: String(index) }, commands };
    const inline = engine.run({ scene, commands });
    for (const request of [named, padded(named), padded(named), named]) expect(await ask(RUN, request)).toEqual(inline);
  }
});

test('`only`, `events` and `changed` are filters of the whole answer', () => {
  const only = fc.record({
    events: maybe(fc.subarray(['push', 'pushed', 'blocked', 'block', 'overlap', 'overlappedExit', 'move'])),
    objects: maybe(fc.subarray([0, '1', 2])),
  });
  return fc.assert(
    fc.property(
      runs({ minObjects: 3, maxObjects: 8, reach: 3 }),
      only,
      fc.boolean(),
      ({ scene, commands }, only, events) => {
        const { changed: _, ...whole } = engine.run({ scene, commands });
        const kept = narrowed(whole, commands, only);
        const answer = engine.run(asJson({ scene, commands, only, events, changed: false }));
        expect(answer).toEqual(events ? kept : withoutEvents(kept));
      },
    ),
  );
});

test('a run stops at the first `expect` that differs, as the reference does', () => {
  const FIELDS = ['x', 'y', 'moved', 'blocked', 'blockedSides', 'blockedBy', 'jammed', 'overlaps'];
  const LIES = {
    x: 0.5,
    y: -7.7,
    moved: true,
    blocked: false,
    blockedSides: ['top'],
    blockedBy: [],
    jammed: [0],
    overlaps: [],
  };
  return fc.assert(
    fc.asyncProperty(runs(), fc.subarray(FIELDS), fc.subarray(FIELDS), fc.nat(29), async (game, told, lied, from) => {
      const { scene } = game;
      const { results } = run({ scene, commands: game.commands.map((one) => ({ ...one, overlaps: true })) });
      const commands = game.commands.map((command, index) => {
        const truth = claimOf(results[index]);
        if (truth.hits)
          return { ...command, expect: { hits: index === from ? [0] : truth.hits.map(String).reverse() } };
        if (!truth.events) return command;
        const claims = [
          ...told.map((name) => [name, truth[name] ?? []]),
          ...(index < from ? [] : lied.map((name) => [name, LIES[name]])),
        ];
        return { ...command, expect: Object.fromEntries(claims) };
      });
      await runAgrees({ scene, commands });
    }),
  );
});

test('a command that the reference refuses is refused with the same code, and a pointer to it', () =>
  fc.assert(
    fc.asyncProperty(runs(), async ({ scene, tried }) => {
      const played = new Scene(scene);
      const commands = [];
      for (const command of tried) {
        const refusal = attempt(played, command);
        if (!refusal) commands.push(command);
        if (!refusal?.code) continue;
        const { json } = await service.post(RUN, { scene, commands: [...commands, command] });
        expect(json, JSON.stringify(command)).toMatchObject({
          code: refusal.code,
          errors: [{ pointer: expect.stringMatching(`^/commands/${commands.length}(/|$)`) }],
        });
      }
    }),
    { numRuns: 60 },
  ));
