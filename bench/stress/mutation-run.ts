import { gzipSync } from 'node:zlib';
import { rectsOf, toBinary } from '../pairs/scenes.ts';
import { answerChecker, type OpenApi } from '../support/answer-checker.ts';
import { BINARY, bytesOf, JSON_TYPE, post } from '../support/client.ts';
import { pick, type Random, seeded } from '../support/random.ts';
import { mutateBytes, mutateText, mutateValue } from './mutate.ts';
import { SEEDS } from './seeds.ts';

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

const BINARY_SEED = toBinary(rectsOf('uniform', 6));
const CLIENTS = 4;

function mutant(random: Random): Mutant {
  const { path, request } = pick(random, SEEDS);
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

/** A fault is a 5xx, an answer that breaks its schema, no answer, or work that runs into the time limit. */
export async function runMutations(origin: string, count: number, seed: number): Promise<MutationRun> {
  const check = answerChecker((await (await fetch(`${origin}/openapi.json`)).json()) as OpenApi);
  const random = seeded(seed);
  const faults: string[] = [];
  let accepted = 0;
  let sent = 0;
  const client = async (): Promise<void> => {
    while (sent++ < count) {
      const { path, body, headers } = mutant(random);
      const fault = await post(origin + path, body, headers).then((answer) => {
        if (answer.status === 200) accepted++;
        return answer.status >= 500 || answer.body.includes('"limit":"milliseconds"')
          ? String(answer.body)
          : check('post', path, answer);
      }, String);
      if (fault) faults.push(`${path} ${body}: ${fault}`);
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return { accepted, faults };
}
