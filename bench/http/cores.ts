import assert from 'node:assert/strict';
import { ask, bytesOf } from '../../harness/client.ts';
import { startHitbox } from '../../harness/service.ts';
import { interleaved } from '../support/measure.ts';
import { wrkRateOf } from '../support/wrk.ts';

const ROUNDS = 5;
const WARM_UPS = 4;

/** Requests a second with the default settings, and with `--workers 1`. */
export async function ratesByCores(path: string, request: unknown): Promise<{ all: number; one: number }> {
  const services = await Promise.all([startHitbox(), startHitbox('--workers', '1')]);
  const [all, one] = services.map(({ origin }) => origin + path);
  const body = bytesOf(request);
  assert.deepEqual((await ask(all, body)).body, (await ask(one, body)).body);
  const rates = await interleaved(
    { all: () => wrkRateOf(all, body), one: () => wrkRateOf(one, body) },
    ROUNDS,
    WARM_UPS,
  );
  await Promise.all(services.map((service) => service.stop()));
  return rates;
}
