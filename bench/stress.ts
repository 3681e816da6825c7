// `npm run bench:stress -- stop nginx` runs only the trials with one of those words in their names.
import { fileURLToPath } from 'node:url';
import { post } from '../harness/client.ts';
import { runMutations } from '../harness/mutation/run.ts';
import { pastLimits } from '../harness/past-limits.ts';
import { startHitbox } from '../harness/service.ts';
import { DEFAULT_LIMITS } from '../schemas/constants/limits.ts';
import { ratesByCores } from './http/cores.ts';
import { tick } from './http/requests.ts';
import { oneReplicaFull, ownErrors, rollingRestart } from './stress/behind-nginx.ts';
import { besideDeceptiveRequests, besideLongRequests, manyClients } from './stress/fairness.ts';
import { largeInputs } from './stress/large-inputs.ts';
import { furtherWorkers } from './stress/level-memory.ts';
import { expandingRequests } from './stress/memory.ts';
import { besideAHeavyClient, flood } from './stress/overload.ts';
import { echoedInterrupt, silentConnection, slowDownload, smallWorkers, whileWorkersLoad } from './stress/stopping.ts';
import { progress } from './support/measure.ts';
import { figure, publish, table, target } from './support/report.ts';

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

async function ticksOnAllCores(): Promise<string[]> {
  const { all, one } = await ratesByCores('/v1/scenes/move', tick());
  const outcome = `${figure(all)} a second, against ${figure(one)}`;
  return ['Ticks with the defaults, and with `--workers 1`', outcome, target('1.5 times', all >= 1.5 * one)];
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

/** Each gives a row of the table, or several. */
const TRIALS: Record<string, () => Promise<string[] | string[][]>> = {
  'cores: ticks': ticksOnAllCores,
  'limits: large inputs': largeInputs,
  'load: a heavy client, JSON': () => besideAHeavyClient('JSON'),
  'load: a heavy client, binary': () => besideAHeavyClient('binary'),
  'load: small ticks beside long requests': () => besideLongRequests(32, 300),
  'load: larger ticks beside long requests': () => besideLongRequests(2, 1500),
  'load: many clients with small ticks': () => manyClients(300),
  'load: many clients with larger ticks': () => manyClients(1500),
  'load: small requests that need much work': besideDeceptiveRequests,
  'memory: requests that expand': expandingRequests,
  'memory: a flood': flood,
  'memory: small workers': smallWorkers,
  'memory: named levels': furtherWorkers,
  'stop: a silent connection': silentConnection,
  'stop: one Ctrl-C that arrives twice': echoedInterrupt,
  'stop: a slow download': slowDownload,
  'stop: while workers load': whileWorkersLoad,
  'nginx: a rolling restart': rollingRestart,
  'nginx: one replica is full': oneReplicaFull,
  'nginx: its own errors': ownErrors,
  mutations,
};

const words = process.argv.slice(2);
const chosen = Object.keys(TRIALS).filter((name) => words.length === 0 || words.some((word) => name.includes(word)));
if (chosen.length === 0) throw new Error(`No such trial. There are: ${Object.keys(TRIALS).join('; ')}`);
const rows: string[][] = [];
for (const name of chosen) {
  progress(name);
  const outcome = await TRIALS[name]();
  rows.push(...((Array.isArray(outcome[0]) ? outcome : [outcome]) as string[][]));
}
const outcomes = table(['Trial', 'Outcome', 'Target'], rows);
if (words.length > 0) {
  console.log(outcomes);
} else {
  progress('input past each limit');
  publish('stress', outcomes, table(['Limit', 'Input', 'Refused', 'Target'], await refusals()));
}
