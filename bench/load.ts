// `npm run load -- URL` puts a deployment of your own under load.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import autocannon from 'autocannon';
import { Command, InvalidArgumentError, Option } from 'commander';
import { bytesOf, JSON_TYPE } from '../harness/client.ts';
import { WORKLOADS, type Workload } from './load/workloads.ts';
import { progress } from './support/measure.ts';
import { figure, table } from './support/report.ts';

interface Flags {
  readonly key?: string;
  readonly duration: number;
  readonly connections: number;
  readonly only?: string;
  readonly save?: string;
}

const PATIENCE_SECONDS = 30;

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number of at least 1.');
  return Number(text);
}

/** Keeps a path prefix such as /collide. */
function baseUrl(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('Give one such as http://127.0.0.1:3000.');
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/+$/, '');
}

const names = WORKLOADS.map(({ name }) => name);
const program: Command = new Command('npm run load --')
  .description('Sends typical requests to a Hitbox of your own as fast as it answers, one workload after another.')
  .argument('[URL]', 'where it is, such as http://127.0.0.1:3000', baseUrl)
  .addOption(new Option('--key <KEY>', 'its API key').env('API_KEY'))
  .option('--duration <SECONDS>', 'of each workload', positive, 10)
  .option('--connections <N>', 'requests under way at once', positive, 32)
  .addOption(new Option('--only <NAME>', 'run one workload').choices(names))
  .option('--save <DIR>', 'write the bodies to files, for other tools')
  .parse();
const [base] = program.processedArgs as [string | undefined];
const { key, duration, connections, only, save } = program.opts<Flags>();
const workloads = WORKLOADS.filter(({ name }) => only === undefined || name === only);
const headers = { ...JSON_TYPE, ...(key && { authorization: `Bearer ${key}` }) };

function saveBodies(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const { name, what, path, request } of workloads) {
    const file = join(folder, `${name}.json`);
    writeFileSync(file, bytesOf(request));
    console.log(`${file}: ${what}, for POST ${path}`);
  }
}

/** One request first, so that a wrong address or key is explained rather than measured. */
async function requireAnswer(url: string, body: Buffer): Promise<void> {
  const signal = AbortSignal.timeout(1000 * PATIENCE_SECONDS);
  const answer = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' }).catch((error: Error) =>
    program.error(`Nothing answers at ${url}: ${(error.cause as Error | undefined)?.message ?? error.message}`),
  );
  const text = await answer.text();
  if (answer.status === 401) program.error(`${url} needs a valid API key. Give it with --key or API_KEY.`);
  if (!answer.ok) program.error(`${url} answered ${answer.status}: ${text.slice(0, 300)}`);
}

async function measure({ name, what, path, request }: Workload): Promise<string[]> {
  const [url, body] = [base + path, bytesOf(request)];
  await requireAnswer(url, body);
  progress(`${name}: ${what}, for ${duration} s over ${connections} connections`);
  const result = await autocannon({
    url,
    method: 'POST',
    headers,
    body,
    duration,
    connections,
    timeout: PATIENCE_SECONDS,
  });
  const { latency, errors, statusCodeStats = {} } = result;
  const failures = Object.entries({ ...statusCodeStats, 'no answer': { count: errors } })
    .filter(([status, { count }]) => status !== '200' && count)
    .map(([status, { count }]) => `${count} × ${status}`);
  if (failures.length > 0) process.exitCode = 1;
  const milliseconds = (value: number): string => `${value < 1 ? '< 1' : figure(value)} ms`;
  return [
    name,
    `${figure(body.length / 1000)} KB`,
    figure(result['2xx'] / result.duration),
    milliseconds(latency.p50),
    milliseconds(latency.p99),
    failures.join(', ') || '0',
  ];
}

// npm runs a script in the project's folder, and says where it was called from.
if (save !== undefined) saveBodies(resolve(process.env.INIT_CWD ?? '.', save));
else if (base === undefined) program.help({ error: true });
if (base !== undefined) {
  const rows: string[][] = [];
  for (const workload of workloads) rows.push(await measure(workload));
  console.log(`\n${table(['Workload', 'Body', 'Answers a second', 'p50', 'p99', 'Errors'], rows)}`);
}
