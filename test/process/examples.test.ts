import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { checkOf, verdictOf } from '../../examples/platformer/check.ts';
import { DEMO } from '../../examples/platformer/demo.ts';
import { Game } from '../../examples/platformer/game.ts';
import { useService } from '../support/service.ts';

const service = useService();
const run = async (program, ...args) => (await promisify(execFile)(program, [...args, service.origin])).stdout;
const hasPython = await promisify(execFile)('python3', ['--version']).then(
  () => true,
  () => false,
);

test('the Tetris example checks a game that clears two lines, and catches a false landing', async () => {
  const output = await run(process.execPath, '--import', 'tsx', 'examples/tetris.ts');
  expect(output).toContain('....TTT.II\n.....T..II\nThe game holds. Lines cleared: 2');
  expect(output).toContain('Piece 4 did not land');
});

test('the platformer example wins in a minute, and catches each cheat at its frame', async () => {
  const output = await run(process.execPath, '--import', 'tsx', 'examples/platformer.ts');
  expect(output).toMatch(/Played 60 seconds.*commands hold. The game was won, with 8 coins and 2 deaths/s);
  expect(output).toMatch(/through a wall in frame (\d+): caught at frame \1\. The hero was at x/);
  expect(output).toMatch(/never touched in frame (\d+): caught at frame \1\. The hero touched nothing/);
  expect(output).toMatch(/spike ignored in frame (\d+): caught at frame \1\. The hero touched spikes/);
});

test('the game server example takes back a hit when late input shows a dodge, and checks a shot in the past', async () => {
  const output = await run(process.execPath, '--import', 'tsx', 'examples/game-server.ts');
  expect(output.match(/(?<=health is )\d/g)).toEqual(['2', '3', '3', '2']);
});

test.each([
  ['leaves out', { overlaps: undefined }, 'touched spikes'],
  ['spells so that only the service reads it', { blockedSides: ['Bottom'] }, 'stopped on bottom, but'],
])("the platformer's checker does not skip a claim that a recording %s", async (_, change, reason) => {
  const game = new Game();
  for (const input of DEMO.slice(0, 300)) game.tick(input);
  const check = checkOf(
    game.recording.map(({ input, outcome }) => ({
      input,
      outcome: { ...outcome, hero: { ...outcome.hero, ...change } },
    })),
  );
  expect(verdictOf(check, await service.ask('/v1/scenes/run', check.request)).reason).toContain(reason);
});

test.runIf(hasPython)('the Sokoban example solves its level', async () => {
  expect(await run('python3', 'examples/sokoban.py')).toContain('Solved in 14 steps');
});
