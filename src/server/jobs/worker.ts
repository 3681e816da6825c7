import { move, transferableSymbol, valueSymbol, workerData } from 'piscina';
import type { NamedLevel } from '../../../schemas/levels.ts';
import type { Outcome } from '../../api/exchange.ts';
import { decodeText } from '../../api/input/read-json.ts';
import { indexLevel } from '../../api/named-levels.ts';
import { Budget } from '../../engine/budget.ts';
import { Refusal } from '../../errors/refusal.ts';
import { runJob } from './job.ts';
import { STAGE, type Task, transferable, type WorkerSetup } from './protocol.ts';
import { tidyHeap } from './tidy-heap.ts';

const { limits, levels: levelTexts } = workerData as WorkerSetup;
const levels = new Map(
  levelTexts.map((json) => {
    const level: NamedLevel = JSON.parse(decodeText(json));
    return [level.name, indexLevel(level, limits)];
  }),
);

export default function work({ job, stage }: Task): unknown {
  Atomics.compareExchange(stage, 0, STAGE.waiting, STAGE.running);
  const budget = new Budget(limits, () => {
    if (Atomics.load(stage, 0) === STAGE.cancelled) throw new Refusal('request_timeout', 'The caller hung up.');
  });
  const { status, type, body } = runJob(job, budget, levels);
  const bytes = typeof body === 'string' ? Buffer.from(body) : body;
  const outcome: Outcome = { status, type, body: bytes };
  setImmediate(tidyHeap);
  return move({ [transferableSymbol]: transferable(bytes), [valueSymbol]: outcome } as never);
}
