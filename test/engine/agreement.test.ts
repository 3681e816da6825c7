import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as engine from '../../src/api/engine.ts';
import { blockersIn } from '../reference/moves/events.ts';
import { query } from '../reference/queries.ts';
import { move } from '../reference/run.ts';
import { expectAgreement } from '../support/agreement.ts';
import { CROWDED, games, LARGE, MOVES, settled, unstuck } from '../support/games.ts';
import { useService, withChanges } from '../support/service.ts';
import { fewRuns } from '../support/setup.ts';

const service = useService();

async function movesAgree({ scene, commands: moves }) {
  const answer = await service.move(scene, ...moves);
  expectAgreement(answer, move({ scene, moves }), { scene, commands: moves });
  // A carry's events include its riders', whose blocks are not its own.
  const own = answer.results.filter(({ carried }) => !carried);
  expect(own.map(({ blockedBy }) => blockedBy)).toEqual(own.map(({ events }) => blockersIn(events)));
}

describe('moves agree with the reference, event for event', () => {
  test.each([...MOVES, 'carry'])('%s', (action) => fc.assert(fc.asyncProperty(games([action]), movesAgree)));

  test('sweeps in a crowd', () => fc.assert(fc.asyncProperty(games(['sweep'], CROWDED), movesAgree)));

  test('sweeps in a crowd where nothing is stuck', () =>
    fc.assert(fc.asyncProperty(games(['sweep'], { ...CROWDED, prepare: unstuck }), movesAgree)));

  test('carries of what has settled', () =>
    fc.assert(fc.asyncProperty(games(['carry'], { ...CROWDED, prepare: settled }), movesAgree)));

  test('all of them among hundreds of objects', () =>
    fc.assert(fc.asyncProperty(games([...MOVES, 'sweep', 'sweep', 'carry'], LARGE), movesAgree), fewRuns));
});

test('queries in a named level see the objects that have moved, and not where they were', () =>
  fc.assert(
    fc.property(games(['step', 'sweep', 'query'], LARGE), ({ scene, commands }) => {
      const levels = [{ name: 'level', hash: '0', scene }];
      const moves = commands.filter(({ action }) => action !== 'query');
      const queries = commands.flatMap(({ query }) => query ?? []);
      const { changed } = engine.move({ scene: { level: 'level' }, moves }, { levels });
      const answer = engine.query({ scene: { level: 'level', objects: changed }, queries }, { levels });
      const after = withChanges(scene, changed);
      expectAgreement(answer, query({ scene: after, queries }), {
        scene: after,
        commands: queries.map((query) => ({ action: 'query', query })),
      });
    }),
    fewRuns,
  ));
