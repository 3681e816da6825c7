// Has the service check a recording, and shows what it found.
import { checkOf, verdictOf } from '../../examples/platformer/check.ts';
import { Game, type Recording } from '../../examples/platformer/game.ts';
import { OBJECTS } from '../../examples/platformer/level.ts';
import type { RunAnswer } from '../../src/api/engine.ts';
import type { Mark } from '../shared/marks.ts';
import { byId, html } from '../shell/dom.ts';
import { formatBytes, formatCount, formatMilliseconds } from '../shell/format.ts';
import { timedCall } from '../shell/service.ts';
import { type FrameView, heroOf, rectOf } from './picture.ts';

const EXPLANATION = 'Each frame is sent with what the page says happened. The first false claim stops the run.';

/** The frame at which a check ended, and a few words to put on it. */
export interface CheckResult {
  readonly view: FrameView;
  readonly caption: string;
  readonly tone: 'good' | 'bad';
}

export function clearVerdict(advice = EXPLANATION): void {
  byId('check').className = 'card';
  byId('check-cost').textContent = '';
  byId('verdict').textContent = advice;
}

export async function checkRun(recording: Recording): Promise<CheckResult> {
  const check = checkOf(recording);
  clearVerdict('Checking…');
  const reply = timedCall<RunAnswer>('v1/scenes/run', check.request).catch((error: Error) => {
    // Whoever abandons a check says what the card shows instead.
    if (error.name !== 'AbortError') clearVerdict();
    throw error;
  });
  const { answer, requestBytes, milliseconds } = await reply;
  const verdict = verdictOf(check, answer);
  const frames = formatCount(recording.length, 'frame');
  byId('check-cost').textContent = `${frames} · ${formatBytes(requestBytes)} · ${formatMilliseconds(milliseconds)}`;
  byId('check').className = `card ${verdict.isHonest ? 'accepted' : 'refused'}`;

  if (verdict.isHonest) {
    const { coins, deaths } = verdict.state;
    const outcome = ` Every claim is true: ${formatCount(coins, 'coin')} and ${formatCount(deaths, 'death')}.`;
    byId('verdict').replaceChildren(html('b', { class: 'good' }, 'Accepted.'), outcome);
    return { view: lastFrameOf(recording), caption: 'Accepted', tone: 'good' };
  }
  const caption = `Refused at frame ${verdict.frame}`;
  byId('verdict').replaceChildren(html('b', { class: 'bad' }, `${caption}.`), ` ${verdict.reason}`);
  byId('check').style.setProperty('--accepted', `min(${(100 * verdict.frame) / recording.length}%, 100% - 6px)`);
  return { view: lastFrameOf(recording.slice(0, verdict.frame + 1)), caption, tone: 'bad' };
}

/** Plays a recording's keys again. Where its last frame claims something else than what happens, that is marked. */
function lastFrameOf(claimed: Recording): FrameView {
  const game = new Game();
  for (const { input } of claimed) game.tick(input);
  const [truth, claim] = [game.recording, claimed].map((frames) => frames[frames.length - 1].outcome.hero);
  // A hero who died in this frame is back at the start already.
  const objects = game.objects.map((object) => (object.id === 'hero' ? { ...object, x: truth.x, y: truth.y } : object));
  const hero = rectOf(heroOf(objects));
  const disputed = OBJECTS.filter(({ id }) => truth.overlaps.includes(id) !== claim.overlaps.includes(id)).map(rectOf);
  if (claim.x !== truth.x || claim.y !== truth.y) disputed.push({ ...hero, x: claim.x, y: claim.y });
  const marks = disputed.flatMap((rect): Mark[] => [
    { rect, colour: 'bad', isDashed: true, padding: 3 },
    { rect: hero, to: rect, colour: 'bad' },
  ]);
  return { objects, recording: game.recording, showsTrail: true, marks };
}
