import { CHEATS } from '../../examples/platformer/cheats.ts';
import { DEMO } from '../../examples/platformer/demo.ts';
import { Game, type Recording } from '../../examples/platformer/game.ts';
import { idsOf } from '../../examples/platformer/level.ts';
import { FRAMES_PER_SECOND, hasWon, type Input } from '../../examples/platformer/rules.ts';
import { Surface } from '../shared/surface.ts';
import { byId, listFacts, mount } from '../shell/dom.ts';
import { formatBlocked, formatList } from '../shell/format.ts';
import { isHeld } from '../shell/input.ts';
import type { Stage } from '../shell/stage.ts';
import { abandonTurns, inTurn } from '../shell/turns.ts';
import { drawFrame } from './picture.ts';
import markup from './platformer.html';
import { type CheckResult, checkRun, clearVerdict } from './verdict.ts';

const FRAME_MILLISECONDS = 1000 / FRAMES_PER_SECOND;
/** After a longer gap, as in a hidden tab, the game goes on where it was instead of catching up. */
const MAX_GAP_MILLISECONDS = 100;
/** Three minutes, which one request holds with room to spare under the default limits. */
const MAX_FRAMES = 180 * FRAMES_PER_SECOND;
const KEYS = { ArrowLeft: 'left', ArrowRight: 'right', ArrowDown: 'down', ArrowUp: 'jump', ' ': 'jump' } as const;

mount(markup);
const surface = new Surface(byId('platformer-picture'), draw);
const cheats = byId<HTMLSelectElement>('cheats');
let game = new Game();
let player: 'demo' | 'user' = 'demo';
let isRunning = false;
let checkResult: CheckResult | undefined;
/** Keys that went down since the last frame. A quick tap is over before a frame sees it held. */
let tapped: Input = {};
let frameRequest = 0;

const playKeys = Object.entries(KEYS).map(([key, name]) => [key, () => press(name)]);

export const platformer: Stage = {
  async show() {
    const wantsMotion = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (player === 'demo' && wantsMotion) watch();
    draw();
  },
  hide() {
    forgetCheck();
    pause();
  },
  keys: { ...Object.fromEntries(playKeys), r: () => restart('user') },
};

function restart(by: typeof player): void {
  [game, player] = [new Game(), by];
  forgetCheck();
  pause();
}

/** A verdict, also one that is still on its way, is about a game that has since been left behind. */
function forgetCheck(advice?: string): void {
  abandonTurns();
  checkResult = undefined;
  clearVerdict(advice);
}

function watch(): void {
  restart('demo');
  resume();
}

function press(name: keyof Input): void {
  if (player === 'demo') restart('user');
  tapped[name] = true;
  if (!isRunning && !isOver()) resume();
}

const isOver = (): boolean => hasWon(game.state) || game.state.frame >= (player === 'demo' ? DEMO.length : MAX_FRAMES);

function pause(): void {
  isRunning = false;
  cancelAnimationFrame(frameRequest);
  draw();
}

/** Frames have a fixed length, whatever the screen's rate: that is what makes a run repeatable. */
function resume(): void {
  isRunning = true;
  forgetCheck();
  let playedUntil = performance.now();
  frameRequest = requestAnimationFrame(function advance(now) {
    playedUntil = Math.max(playedUntil, now - MAX_GAP_MILLISECONDS);
    for (; playedUntil < now && !isOver(); playedUntil += FRAME_MILLISECONDS) game.tick(nextInput());
    if (isOver()) return pause();
    frameRequest = requestAnimationFrame(advance);
    draw();
  });
}

function nextInput(): Input {
  if (player === 'demo') return DEMO[game.state.frame];
  const input = tapped;
  for (const [key, name] of Object.entries(KEYS)) if (isHeld(key)) input[name] = true;
  tapped = {};
  return input;
}

function draw(): void {
  const { recording, objects } = game;
  const view = checkResult?.view ?? { objects, recording };
  drawFrame(surface, view);
  listFacts(byId('frame-facts'), factsOf(view.recording));
  const coins = idsOf('coin');
  const taken = coins.length - view.objects.filter(({ id }) => coins.includes(id)).length;
  const clock = player === 'user' ? ` · ${timeLeft(view.recording)} left` : '';
  byId('platformer-status').textContent = `${taken} of ${coins.length} coins${clock}`;
  byId('platformer-caption').textContent = checkResult?.caption ?? caption();
  byId('platformer-caption').className = checkResult?.tone ?? '';
  for (const id of ['check-run', 'cheat']) byId<HTMLButtonElement>(id).disabled = recording.length === 0;
}

function timeLeft({ length }: Recording): string {
  const seconds = Math.ceil((MAX_FRAMES - length) / FRAMES_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function factsOf(recording: Recording): Record<string, string> {
  const frame = recording.at(-1);
  const { x, y, blockedSides = [], blockedBy = [], overlaps = [] } = frame?.outcome.hero ?? {};
  const keys = Object.entries(frame?.input ?? {}).flatMap(([name, isDown]) => (isDown ? name : []));
  return {
    frame: frame ? `${recording.length - 1}, with ${formatList(keys) || 'no key'}` : 'none yet',
    'hero at': frame ? `${x}, ${y}` : 'the start',
    blocked: frame && blockedBy.length > 0 ? formatBlocked(formatList(blockedBy), blockedSides) : 'no',
    overlaps: formatList(overlaps) || 'nothing',
  };
}

function caption(): string {
  if (player === 'demo') return 'Demo: move to play';
  if (isOver()) return hasWon(game.state) ? 'You won! Now check it' : 'Time is up';
  return isRunning ? '' : game.state.frame === 0 ? 'Move to start' : 'Move to go on';
}

function check(recording: Recording): void {
  forgetCheck();
  pause();
  inTurn(async () => {
    checkResult = await checkRun(recording);
    showVerdict();
  });
}

function cheat(): void {
  const wanted = CHEATS.filter(({ label }) => cheats.selectedIndex === 0 || label === cheats.value);
  const [tampered] = wanted.flatMap(({ apply }) => apply(game.recording) ?? []);
  if (tampered) check(tampered.recording);
  else {
    forgetCheck(`This run has no frame for that cheat yet. ${wanted[0].needs}`);
    pause();
    showVerdict();
  }
}

/** On a phone, the card ends below the screen. */
function showVerdict(): void {
  draw();
  byId('check').scrollIntoView({ block: 'nearest' });
}

cheats.append(...CHEATS.map(({ label }) => new Option(label)));
clearVerdict();
addEventListener('blur', () => player === 'user' && isRunning && pause());
byId('watch').addEventListener('click', watch);
byId('check-run').addEventListener('click', () => check([...game.recording]));
byId('cheat').addEventListener('click', cheat);
