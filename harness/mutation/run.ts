import { gzipSync } from 'node:zlib';
import { answerChecker, type OpenApi, type Received } from '../answer-checker.ts';
import { pick, type Random, seeded } from '../random.ts';
import { mutateBytes, mutateText, mutateValue } from './mutate.ts';
import { type Seed, seedsFor } from './seeds.ts';

export interface MutationRun {
  /** How many were answered with 200. */
  readonly accepted: number;
  readonly faults: string[];
}

interface Mutant {
  readonly path: string;
  readonly body: Buffer;
  readonly headers: Record<string, string>;
}

const JSON_TYPE = { 'content-type': 'application/json' };
const BINARY = { 'content-type': 'application/octet-stream', accept: 'application/octet-stream' };
const BINARY_SEED = new Uint8Array(Float64Array.of(0, 0, 4, 4, 2.5, 3, 4, 1, 4, -1, 0, 9).buffer);
const CLIENTS = 4;
const PATIENCE_MILLISECONDS = 120_000;

const bytesOf = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

function mutant(seeds: readonly Seed[], random: Random): Mutant {
  const { path, request } = pick(random, seeds);
  const choice = random();
  if (choice < 0.03) return { path: '/v1/rects/pairs', body: mutateBytes(BINARY_SEED, random), headers: BINARY };
  if (choice < 0.05)
    return { path, body: mutateBytes(gzipSync(bytesOf(request)), random), headers: { 'content-encoding': 'gzip' } };
  if (choice < 0.08) return { path, body: mutateBytes(bytesOf(request), random), headers: JSON_TYPE };
  if (choice < 0.2) return { path, body: Buffer.from(mutateText(JSON.stringify(request), random)), headers: JSON_TYPE };
  let value = mutateValue(request, random);
  while (random() < 0.4) value = mutateValue(value, random);
  return { path, body: bytesOf(value), headers: JSON_TYPE };
}

async function send(origin: string, { path, body, headers }: Mutant): Promise<Received> {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const response = await fetch(origin + path, { method: 'POST', body, headers, signal });
  const type = response.headers.get('content-type') ?? '';
  return { status: response.status, type, body: Buffer.from(await response.arrayBuffer()) };
}

/** A fault is a 5xx, an answer that breaks its schema, no answer, or work that runs into the time limit. */
export async function runMutations(origin: string, count: number, seed: number): Promise<MutationRun> {
  const document = (await (await fetch(`${origin}/openapi.json`)).json()) as OpenApi;
  const check = answerChecker(document);
  const seeds = seedsFor(document);
  const random = seeded(seed);
  const faults: string[] = [];
  let accepted = 0;
  let sent = 0;
  const client = async (): Promise<void> => {
    while (sent++ < count) {
      const request = mutant(seeds, random);
      const fault = await send(origin, request).then((answer) => {
        if (answer.status === 200) accepted++;
        return answer.status >= 500 || answer.body.includes('"limit":"milliseconds"')
          ? String(answer.body)
          : check('post', request.path, answer);
      }, String);
      if (fault) faults.push(`${request.path} ${request.body}: ${fault}`);
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return { accepted, faults };
}
