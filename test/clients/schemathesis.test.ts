import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startHitbox } from '../../harness/service.ts';
import { folderWith } from '../support/folders.ts';
import { operationsOf } from '../support/openapi.ts';
import { shell } from './support.ts';

test('Schemathesis finds nothing, and reaches every route', { timeout: 900_000 }, async () => {
  const { origin, stop } = await startHitbox('--workers', '1', '--levels', 'examples/levels', '--log-level', 'error');
  onTestFinished(async () => void (await stop()));
  // It leaves caches where it runs.
  const folder = folderWith(
    Object.fromEntries(['schemathesis.toml', 'hooks.py'].map((name) => [name, readFileSync(`test/clients/${name}`)])),
  );
  expect(await shell(folder, `schemathesis run ${origin}/openapi.json --no-color`)).toContain('No issues found');

  const metrics = await (await fetch(`${origin}/metrics`)).text();
  for (const { path } of operationsOf(await (await fetch(`${origin}/openapi.json`)).json())) {
    const counter = `hitbox_requests_total{route="${path.replace('{name}', ':name')}",status="200"} `;
    const answers = Number.parseInt(metrics.split(counter)[1], 10);
    // One is the answer to the example. The hooks are there to get more for a scene.
    expect.soft(answers, path).toBeGreaterThan(path.startsWith('/v1/scenes/') ? 1 : 0);
  }
});
