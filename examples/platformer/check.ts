// The checker's side. It trusts nothing in a recording: the moves come from the inputs by the game's own rules, and
// each recorded outcome goes along as an `expect`. So one run checks the whole game, and stops at the first lie.
import type { Command, MoveResult, RunAnswer, RunRequest } from '../../src/api/engine.ts';
import type { Recording } from './game.ts';
import { type Id, LEVEL } from './level.ts';
import { consequences, type FrameOutcome, movesOf, START, type State } from './rules.ts';

export interface Check {
  /** For `POST /v1/scenes/run`. */
  readonly request: RunRequest;
  /** The frame of each of its commands. */
  readonly frames: readonly number[];
  /** How the game ended, if the recording is true. */
  readonly state: State;
}

export type Verdict =
  | { readonly isHonest: true; readonly state: State }
  | { readonly isHonest: false; readonly frame: number; readonly reason: string };

const SIDES = ['top', 'bottom', 'left', 'right'] as const;

/**
 * Field by field, since what a recording leaves out of an `expect` would go unchecked. The sides are listed afresh, since
 * the service would accept a "Top" that the rules pass over.
 */
function claimsOf({ lift, crusher, hero }: FrameOutcome): FrameOutcome {
  const { x = 0, y = 0, blockedSides = [], blockedBy = [], overlaps = [] } = hero;
  return {
    lift: { jammed: lift.jammed ?? [] },
    crusher: { jammed: crusher.jammed ?? [] },
    hero: { x, y, blockedSides: SIDES.filter((side) => blockedSides.includes(side)), blockedBy, overlaps },
  };
}

export function checkOf(recording: Recording): Check {
  const commands: Command[] = [];
  const frames: number[] = [];
  let state = START;
  for (const [frame, { input, outcome }] of recording.entries()) {
    const claims = claimsOf(outcome);
    const moves = movesOf(state, input).map((move) => ({ ...move, expect: claims[move.object as keyof FrameOutcome] }));
    const next = consequences(state, input, claims);
    for (const command of [...moves, ...next.edits]) {
      commands.push(command);
      frames.push(frame);
    }
    state = next.state;
  }
  return { request: { scene: LEVEL, commands, only: { events: [] }, changed: false }, frames, state };
}

const WORDS = {
  x: 'was at x =',
  y: 'was at y =',
  blockedSides: 'was stopped on',
  blockedBy: 'was stopped by',
  jammed: 'crushed',
  overlaps: 'touched',
};

type Claim = Record<keyof typeof WORDS, number | Id[] | undefined>;

const formatValue = (value: Claim[keyof Claim] = []): string =>
  typeof value === 'number' ? String(value) : value.join(' and ') || 'nothing';

export function verdictOf({ request, frames, state }: Check, { results, stopped }: RunAnswer): Verdict {
  if (!stopped) return { isHonest: true, state };
  // The command that stopped a run always has a result, and it is the last.
  const { object, x, y, blockedSides, blockedBy, jammed, overlaps } = results.at(-1) as MoveResult;
  const truth: Claim = { x, y, blockedSides, blockedBy, jammed, overlaps: overlaps?.map(({ other }) => other) };
  const { expect: claim } = request.commands[stopped.index] as { expect: Claim };
  const field = stopped.differs[0] as keyof Claim;
  const reason = `The ${object} ${WORDS[field]} ${formatValue(truth[field])}, but the recording says ${formatValue(claim[field])}.`;
  return { isHonest: false, frame: frames[stopped.index], reason };
}
