import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

// The verdicts themselves are tested in test/check, without a process.
test.each([
  ['examples/levels', { status: 0, stdout: expect.stringMatching(/^ok .*\n1 of 1 level passed.\n$/), stderr: '' }],
  ['examples/levels --size 12x200', { status: 1, stdout: expect.stringContaining('starts inside'), stderr: '' }],
  [
    'examples/levels --size big',
    { status: 1, stdout: '', stderr: expect.stringMatching(/^hitbox-server: --size .*\n$/) },
  ],
])('check %s', (args, expected) => {
  const command = ['dist/src/server/bin.js', 'check', ...args.split(' ')];
  expect(spawnSync(process.execPath, command, { encoding: 'utf8' })).toMatchObject(expected);
});
