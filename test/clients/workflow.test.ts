import { expect, test } from 'vitest';
import { shell } from './support.ts';

test('the GitHub workflow passes actionlint', async () => {
  expect(await shell('.', 'actionlint .github/workflows/ci.yml')).toBe('');
});
