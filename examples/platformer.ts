// Plays a minute of a platformer in-process, and has the service check the recording in one request. Then it tampers
// with the recording in three ways, and each is caught at its frame. The game itself is in platformer/.
// Run: npx tsx examples/platformer.ts [address]
import type { RunAnswer } from '../src/api/engine.ts';
import { post } from './client.ts';
import { CHEATS } from './platformer/cheats.ts';
import { checkOf, verdictOf } from './platformer/check.ts';
import { DEMO } from './platformer/demo.ts';
import { Game, type Recording } from './platformer/game.ts';
import { FRAMES_PER_SECOND, hasWon } from './platformer/rules.ts';

async function judge(recording: Recording): Promise<string> {
  const check = checkOf(recording);
  const verdict = verdictOf(check, await post<RunAnswer>('/v1/scenes/run', check.request));
  if (!verdict.isHonest) return `caught at frame ${verdict.frame}. ${verdict.reason}`;
  const { coins, deaths } = verdict.state;
  const ending = hasWon(verdict.state) ? 'won' : 'not won';
  return `all ${check.frames.length} commands hold. The game was ${ending}, with ${coins} coins and ${deaths} deaths.`;
}

const game = new Game();
for (const input of DEMO) game.tick(input);
console.log(`Played ${game.recording.length / FRAMES_PER_SECOND} seconds.`);
console.log(`The true recording: ${await judge(game.recording)}`);

for (const { label, apply } of CHEATS) {
  const tampered = apply(game.recording);
  if (tampered) console.log(`${label} in frame ${tampered.frame}: ${await judge(tampered.recording)}`);
}
