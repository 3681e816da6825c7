import type { Move, MoveAnswer, MoveResult } from '../../../schemas/moves.ts';
import { mapUnder } from '../refusal.ts';
import type { Scene } from '../scene/scene.ts';
import { hasChanged, writeBody } from '../scene/write-body.ts';
import { ContactFinder } from './contacts.ts';
import { PlainSweep } from './plain-sweep.ts';
import { Report } from './report.ts';
import { rotate } from './rotate.ts';
import { separate } from './separate.ts';
import { step } from './step.ts';
import { sweep } from './sweep.ts';

/** Makes the moves in order, each on the scene that the last one left. */
export function makeMoves(scene: Scene, moves: readonly Move[], withEvents: boolean): MoveResult[] {
  scene.budget.require('moves', moves.length, '/moves');
  scene.expect(moves.length);
  const finder = new ContactFinder(scene);
  const plainSweep = new PlainSweep(scene);
  const make = (move: Move): MoveResult => {
    const mover = scene.get(move.object, '/object');
    const report = new Report(scene.budget, withEvents);
    switch (move.action) {
      case 'step':
        return step(scene, mover, move, report);
      case 'sweep':
        return plainSweep.attempt(mover, move, report) ?? sweep(scene, mover, move, report, finder);
      case 'rotate':
        return rotate(scene, mover, move, report);
      case 'separate':
        return separate(scene, mover, move, report);
    }
  };
  return mapUnder('/moves', moves, (move) => (move.dryRun ? scene.rehearse(make, move) : make(move)));
}

export function moveInScene(scene: Scene, moves: readonly Move[], withEvents: boolean): MoveAnswer {
  const results = makeMoves(scene, moves, withEvents);
  const changed = scene.overlaid().filter(hasChanged);
  return { results, changed: changed.map((body) => writeBody(body, scene.budget)) };
}
