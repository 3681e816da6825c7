// The rules of the game, shared by the player's side and the checker. They hold no geometry: they say which moves a
// frame makes, and what follows from the outcome. The player has outcomes from the engine, the checker as recorded.
import type { Command, Move, MoveResult } from '../../src/api/engine.ts';
import { type Id, idsOf, kindOf, OBJECTS, offsetAt, type Platform } from './level.ts';

export const FRAMES_PER_SECOND = 60;

// In pixels and frames.
const RUN_SPEED = 1.5;
const JUMP_SPEED = -4.5;
const GRAVITY = 0.25;
const MAX_FALL_SPEED = 6;
const CRATE_FALL_SPEED = 3;

const PLATFORMS: readonly Platform[] = ['lift', 'crusher'];

/** The keys that are held during a frame. */
export type Input = Partial<Record<'left' | 'right' | 'jump' | 'down', boolean>>;

/** All that the rules need to know of a frame's moves, in the form of their `expect`. */
export interface FrameOutcome extends Record<Platform, { jammed: Id[] }> {
  hero: {
    x: number;
    y: number;
    blockedSides: NonNullable<MoveResult['blockedSides']>;
    blockedBy: Id[];
    overlaps: Id[];
  };
}

type Edit = Extract<Command, { action: 'set' | 'remove' }>;

export interface State {
  /** How many frames have been played, and so the number of the next. */
  readonly frame: number;
  readonly fall: number;
  readonly canJump: boolean;
  readonly coins: number;
  readonly deaths: number;
}

export const START: State = { frame: 0, fall: 0, canJump: false, coins: 0, deaths: 0 };

export const hasWon = ({ coins }: State): boolean => coins === idsOf('coin').length;

const fallOf = ({ canJump, fall }: State, { jump }: Input): number =>
  canJump && jump ? JUMP_SPEED : Math.min(fall + GRAVITY, MAX_FALL_SPEED);

export function movesOf(state: State, input: Input): Move[] {
  const dyOf = (platform: Platform): number => offsetAt(platform, state.frame + 1) - offsetAt(platform, state.frame);
  return [
    ...PLATFORMS.map((object): Move => ({ action: 'carry', object, dy: dyOf(object) })),
    ...idsOf('crate').map((object): Move => ({ action: 'sweep', object, dy: CRATE_FALL_SPEED })),
    {
      action: 'sweep',
      object: 'hero',
      dx: (input.right ? RUN_SPEED : 0) - (input.left ? RUN_SPEED : 0),
      dy: fallOf(state, input),
      response: 'slide',
      ...(input.down && { rules: { pushable: { ledge: 'overlap' } } }),
    },
  ];
}

/** The state after a frame, and the edits that the scene needs. What is crushed or spiked goes back to its start. */
export function consequences(state: State, input: Input, outcome: FrameOutcome): { state: State; edits: Edit[] } {
  const { blockedSides, blockedBy, overlaps } = outcome.hero;
  const [wasStoppedBelow, wasStoppedAbove] = [blockedSides.includes('bottom'), blockedSides.includes('top')];
  const coins = idsOf('coin').filter((id) => overlaps.includes(id));
  const bricks = idsOf('brick').filter((id) => wasStoppedAbove && blockedBy.includes(id));
  const lost = PLATFORMS.flatMap((platform) => outcome[platform].jammed);
  if (overlaps.some((id) => kindOf(id) === 'spikes')) lost.push('hero');
  const dies = lost.includes('hero');

  const frame = state.frame + 1;
  const edits = [...coins, ...bricks].map((object): Edit => ({ action: 'remove', object }));
  for (const { id, x, y } of OBJECTS) {
    const jammedPlatform = PLATFORMS.find((platform) => platform === id && outcome[platform].jammed.length > 0);
    if (jammedPlatform) edits.push({ action: 'set', object: id, y: y + offsetAt(jammedPlatform, frame) });
    if (lost.includes(id)) edits.push({ action: 'set', object: id, x, y });
  }
  return {
    state: {
      frame,
      fall: dies || wasStoppedBelow || wasStoppedAbove ? 0 : fallOf(state, input),
      canJump: wasStoppedBelow && !dies,
      coins: state.coins + coins.length,
      deaths: state.deaths + Number(dies),
    },
    edits,
  };
}
