// Three ways to tamper with a recording, each of one frame.
import type { Recording } from './game.ts';
import { idsOf, kindOf, TILE } from './level.ts';
import type { FrameOutcome } from './rules.ts';

type Hero = FrameOutcome['hero'];

export interface Tampered {
  readonly recording: Recording;
  /** The frame that was changed. */
  readonly frame: number;
}

export interface Cheat {
  readonly label: string;
  /** What the player must have done for the cheat to apply. */
  readonly needs: string;
  /** Undefined if the recording has no frame that suits. */
  apply(recording: Recording): Tampered | undefined;
}

const firstFrame = (recording: Recording, suits: (hero: Hero) => boolean): number =>
  recording.findIndex(({ outcome }) => suits(outcome.hero));

function tamper(recording: Recording, frame: number, lie: (hero: Hero) => Partial<Hero>): Tampered | undefined {
  if (!recording[frame]) return undefined;
  const { input, outcome } = recording[frame];
  const hero = { ...outcome.hero, ...lie(outcome.hero) };
  return { recording: recording.with(frame, { input, outcome: { ...outcome, hero } }), frame };
}

const jumpsAtWall = ({ blockedSides, blockedBy }: Hero): boolean =>
  blockedBy.includes('walls') && blockedSides.every((side) => side === 'left' || side === 'right');

export const CHEATS: readonly Cheat[] = [
  {
    label: 'A jump through a wall',
    needs: 'Jump against a wall.',
    apply: (recording) =>
      tamper(recording, firstFrame(recording, jumpsAtWall), ({ x, blockedSides }) => ({
        x: x + (blockedSides.includes('right') ? 2 : -2) * TILE,
        blockedSides: [],
        blockedBy: [],
      })),
  },
  {
    label: 'A coin never touched',
    needs: 'Play for a moment.',
    apply(recording) {
      // Half way to the end of the game, or to the frame in which the coin is really taken.
      const [coin] = idsOf('coin');
      const taken = firstFrame(recording, ({ overlaps }) => overlaps.includes(coin));
      const frame = Math.floor((taken < 0 ? recording.length : taken) / 2);
      return tamper(recording, frame, ({ overlaps }) => ({ overlaps: [...overlaps, coin] }));
    },
  },
  {
    label: 'A spike ignored',
    needs: 'Run into the spikes.',
    apply(recording) {
      const frame = firstFrame(recording, ({ overlaps }) => overlaps.some((id) => kindOf(id) === 'spikes'));
      return tamper(recording, frame, ({ overlaps }) => ({
        overlaps: overlaps.filter((id) => kindOf(id) !== 'spikes'),
      }));
    },
  },
];
