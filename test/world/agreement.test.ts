// Any sequence of calls, refusals, snapshots and restores gives what the reference gives.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Refusal, World } from '../../src/api/engine.ts';
import { Budget } from '../../src/engine/budget.ts';
import { rounded } from '../reference/objects.ts';
import { hitsOf } from '../reference/queries.ts';
import { perform } from '../reference/run.ts';
import { Scene } from '../reference/scene.ts';
import { expectAgreement, outline } from '../support/agreement.ts';
import { weighted } from '../support/arbitraries.ts';
import { attempt, COMMANDS, games, LARGE, withTypeIndexes } from '../support/games.ts';
import { fewRuns } from '../support/setup.ts';
import { box, call, refusalOf } from './support.ts';

const QUADRANTS = [-1e9, 0].flatMap((x) => [-1e9, 0].map((y) => ({ kind: 'rect', x, y, width: 1e9, height: 1e9 })));

/** What happens before a command. A number picks a snapshot, or how far a call gets before its time is up. */
const interludes = weighted(
  [4, fc.constant({})],
  [2, fc.constant({ snapshot: true })],
  [2, fc.record({ restore: fc.nat(99) })],
  [3, fc.record({ interruptAt: fc.nat(25) })],
);

const sessions = (options) =>
  fc.record({
    game: games(COMMANDS, { length: 30, prepare: withTypeIndexes, ...options }),
    between: fc.array(interludes, { minLength: 31, maxLength: 31 }),
    inLevel: fc.option(
      fc.nat(10).map((tenths) => tenths / 10),
      { freq: 2 },
    ),
  });

/** Ends a call at one of the places where its time could run out. One that is done sooner is taken back. */
function interrupt(world, command, charges) {
  const timeIsUp = new Refusal('limit_exceeded', 'Time is up.');
  const before = world.snapshot();
  let left = charges;
  const spy = vi.spyOn(Budget.prototype, 'charge').mockImplementation(() => {
    if (left-- === 0) throw timeIsUp;
  });
  const refusal = refusalOf(() => call(world, command));
  spy.mockRestore();
  if (!refusal) world.restore(before);
}

/** The same scene as a level with a share of its objects. The world brings the others, and replaces every third. */
function overLevel({ objects, ...rest }, share) {
  const count = Math.round(share * objects.length);
  const isReplaced = (index) => index % 3 === 1;
  const standIns = objects.slice(0, count).map((object, index) => (isReplaced(index) ? box(object.id, 0, 0) : object));
  const levels = [{ name: 'a', scene: { ...rest, objects: [box('left out', 0, 0), ...standIns] } }];
  const own = objects.filter((_, index) => index >= count || isReplaced(index));
  return new World({ level: 'a', without: ['left out'], objects: own }, { levels });
}

function agrees({ game: { scene: sent, tried }, between, inLevel }, checkEvery) {
  const world = inLevel === null ? new World(sent) : overLevel(sent, inLevel);
  let model = new Scene(sent);
  const kept = [];
  for (const [index, command] of tried.entries()) {
    const { snapshot, restore, interruptAt } = between[index % between.length];
    if (snapshot) kept.push({ snapshot: world.snapshot(), objects: model.objects });
    if (restore !== undefined && kept.length > 0) {
      const { snapshot, objects } = kept[restore % kept.length];
      world.restore(snapshot);
      model = new Scene({ ...sent, objects });
    }
    if (interruptAt !== undefined) interrupt(world, command, interruptAt);

    const scene = { ...sent, objects: model.objects };
    const noAnswer = attempt(new Scene(scene), command);
    if (!noAnswer) {
      const [result, wanted] = [call(world, command), perform(model, command)];
      expectAgreement({ results: [result] }, { results: [wanted] }, { scene, commands: [command] });
    } else if (noAnswer.code) expect(refusalOf(() => call(world, command))?.code).toBe(noAnswer.code);
    if (index % checkEvery === 0) expectSameState(world, model);
  }
  expectSameState(world, model);
}

function expectSameState(world, model) {
  expect(world.scene().objects.map(outline)).toEqual(model.objects.map(rounded).map(outline));
  for (const { id, x } of model.objects) expect(world.get(id).x).toBe(x);
  // The index of all layers is apart from those that moves use.
  for (const query of QUADRANTS) expect(world.query(query)).toEqual(hitsOf(model, query));
}

test('a world agrees with the reference', () => fc.assert(fc.property(sessions(), (session) => agrees(session, 5))));

test('a world of hundreds of objects agrees with the reference', () =>
  fc.assert(
    fc.property(sessions({ ...LARGE, length: 400 }), (session) => agrees(session, 100)),
    fewRuns,
  ));
