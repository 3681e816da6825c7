import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { useService } from './support/service.ts';

const service = useService();
const run = async (program, ...args) => (await promisify(execFile)(program, [...args, service.origin])).stdout;
const hasPython = await promisify(execFile)('python3', ['--version']).then(
  () => true,
  () => false,
);

test('the Tetris example clears two lines', async () => {
  expect(await run(process.execPath, '--import', 'tsx', 'examples/tetris.ts')).toMatch(
    /JIIIILOOII\nJJJLLLOOII.*Lines cleared: 2/s,
  );
});

test('the platformer example jumps, collects and pushes', async () => {
  expect(await run(process.execPath, '--import', 'tsx', 'examples/platformer.ts')).toMatch(
    /jumps.*pushes.*2 coins, and the crate is at x = 288/s,
  );
});

test.runIf(hasPython)('the Sokoban example solves its level', async () => {
  expect(await run('python3', 'examples/sokoban.py')).toContain('Solved in 14 steps');
});
