import { expect, test } from 'vitest';
import { runMutations } from '../../harness/mutation/run.ts';
import { serviceWith } from '../support/service.ts';

test('mutated requests give no 500, no hang and no answer that breaks its schema', async () => {
  const { origin } = await serviceWith({ HITBOX_LEVELS: 'examples/levels' });
  const { accepted, faults } = await runMutations(origin, 5000, 2);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(500);
});
