import assert from 'node:assert/strict';
import type * as Engine from '../../src/api/engine.ts';
import { built } from '../support/built.ts';
import { interleaved, progress } from '../support/measure.ts';
import { atLeast, figure } from '../support/report.ts';

export const hitbox = await built<typeof Engine>('src/api/engine.js');

export interface Timed {
  readonly answer: unknown;
  readonly milliseconds: number;
}

export const timed = (work: () => unknown) => (): Timed => {
  const start = performance.now();
  const answer = work();
  return { answer, milliseconds: performance.now() - start };
};

interface Race {
  readonly work: string;
  readonly ours: () => Timed;
  readonly against: string;
  readonly theirs: () => Timed | Promise<Timed>;
  readonly rounds: number;
  /** How many times as fast Hitbox should be. */
  readonly target?: number;
}

/** A row of the table. It fails if the two give different answers. */
export async function race({ work, ours, against, theirs, rounds, target }: Race): Promise<string[]> {
  progress(work);
  const answers: unknown[] = [];
  const turn = (index: number, run: Race['theirs']) => async (): Promise<number> => {
    const { answer, milliseconds } = await run();
    answers[index] = answer;
    return milliseconds;
  };
  // A race of few rounds has a peer that takes seconds. There the median leaves the cold round out.
  const times = await interleaved({ ours: turn(0, ours), theirs: turn(1, theirs) }, rounds, rounds >> 2);
  assert.deepEqual(answers[0], answers[1], `The answers differ: ${work}`);
  const ratio = times.theirs / times.ours;
  return [
    work,
    figure(times.ours),
    against,
    figure(times.theirs),
    ...(target ? atLeast(ratio, target) : [figure(ratio), '']),
  ];
}
