import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { SCENES, type SceneName } from '../../harness/rect-layouts.ts';
import { adopt } from '../../harness/service.ts';
import { interleaved, progress } from '../support/measure.ts';
import type { ContestantName, Order, Run } from './contestant.ts';

const CUT_OFF_MILLISECONDS = 5000;
const NAMES: readonly ContestantName[] = ['hitbox', 'flatbush', 'box-intersect'];

export interface RaceResult {
  readonly scene: SceneName;
  readonly count: number;
  readonly pairs: number;
  /** Infinity for one that was cut off. */
  readonly milliseconds: Record<ContestantName, number>;
  /** Over the faster peer. */
  readonly speedUp: number;
}

export async function raceLibraries(counts: readonly number[]): Promise<RaceResult[]> {
  const children = new Map<ContestantName, ChildProcess>();
  const results: RaceResult[] = [];
  for (const count of counts) {
    for (const scene of Object.keys(SCENES) as SceneName[]) results.push(await race(scene, count, children));
  }
  for (const child of children.values()) child.kill();
  return results;
}

async function race(scene: SceneName, count: number, children: Map<ContestantName, ChildProcess>): Promise<RaceResult> {
  progress(`pairs: ${scene}, ${count} boxes`);
  for (const name of NAMES) {
    const child = children.get(name) ?? (await startContestant(name));
    children.set(name, child);
    await order(child, { scene, count });
  }
  const found = new Set<string>();
  const turnOf = (name: ContestantName) => async (): Promise<number> => {
    const child = children.get(name);
    const run = child && (await order(child, 'run', AbortSignal.timeout(CUT_OFF_MILLISECONDS)).catch(() => undefined));
    if (run) found.add(run.found);
    else if (children.delete(name)) child?.kill('SIGKILL');
    return run?.milliseconds ?? Infinity;
  };
  const turns = { hitbox: turnOf('hitbox'), flatbush: turnOf('flatbush'), 'box-intersect': turnOf('box-intersect') };
  const milliseconds = await (count < 100_000 ? interleaved(turns, 11, 5) : interleaved(turns, 7, 2));
  if (found.size !== 1) throw new Error(`The contestants disagree on ${scene}: ${[...found].join(', ')}`);
  const fasterPeer = Math.min(milliseconds.flatbush, milliseconds['box-intersect'], CUT_OFF_MILLISECONDS);
  return {
    scene,
    count,
    pairs: Number.parseInt([...found][0], 10),
    milliseconds,
    speedUp: fasterPeer / milliseconds.hitbox,
  };
}

async function startContestant(name: ContestantName): Promise<ChildProcess> {
  const child = adopt(fork(new URL('contestant.ts', import.meta.url), [name]));
  await once(child, 'message');
  return child;
}

async function order(child: ChildProcess, what: Order, signal?: AbortSignal): Promise<Run> {
  child.send(what);
  return (await once(child, 'message', { signal }))[0];
}
