import { fileURLToPath } from 'node:url';
import { runMutations } from '../harness/mutation/run.ts';
import { pastLimits } from '../harness/past-limits.ts';
import { DEFAULT_LIMITS } from '../schemas/limits.ts';
import { besideAHeavyClient, flood } from './stress/overload.ts';
import { rollingRestart } from './stress/rolling-restart.ts';
import { post } from './support/client.ts';
import { progress } from './support/measure.ts';
import { figure, publish, table, target } from './support/report.ts';
import { startHitbox } from './support/service.ts';

const MUTATIONS = 100_000;

async function mutations(): Promise<string[]> {
  const hitbox = await startHitbox('--levels', fileURLToPath(new URL('../examples/levels', import.meta.url)));
  const { accepted, faults } = await runMutations(hitbox.origin, MUTATIONS, 1);
  await hitbox.stop();
  for (const fault of faults.slice(0, 10)) console.error(fault);
  const outcome = `${faults.length} faults; ${accepted.toLocaleString('en-US')} were still valid`;
  return [
    `${figure(MUTATIONS)} seeded mutations over all POST routes`,
    outcome,
    target('no 500, hang or broken schema', faults.length === 0),
  ];
}

async function refusals(): Promise<string[][]> {
  const hitbox = await startHitbox();
  const rows: string[][] = [];
  for (const { limit, what, path, headers, body } of pastLimits(DEFAULT_LIMITS)) {
    const answer = await post(hitbox.origin + path, body(), headers);
    const isNamed = JSON.parse(String(answer.body)).limit === limit;
    rows.push([
      `\`${limit}\``,
      what,
      `${answer.status} in ${figure(answer.milliseconds)} ms`,
      target('by name, within 2 s', isNamed && answer.milliseconds < 2000),
    ]);
  }
  await hitbox.stop();
  return rows;
}

const trials = {
  'a heavy client, JSON': () => besideAHeavyClient('JSON'),
  'a heavy client, binary': () => besideAHeavyClient('binary'),
  'a rolling restart': rollingRestart,
  'a flood': flood,
  mutations,
};
const rows: string[][] = [];
for (const [name, trial] of Object.entries(trials)) {
  progress(name);
  rows.push(await trial());
}
progress('input past each limit');
publish(
  'stress',
  table(['Trial', 'Outcome', 'Target'], rows),
  table(['Limit', 'Input', 'Refused', 'Target'], await refusals()),
);
