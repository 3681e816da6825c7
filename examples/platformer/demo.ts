import type { Input } from './rules.ts';

/** The keys to hold, and for how many frames. */
const SCRIPT = [
  // Straight into the spikes.
  'wait 120, right 46, wait 45',
  // Over them, and at the wall, which is too high.
  'right 36, right+jump 1, right 44, right+jump 1, right 48, right+jump 1, right 37, right+jump 1, right 37, wait 20',
  // Back for the crate, and over the wall from its top.
  'left 28, left+jump 1, left 37, right 56, right+jump 1, right 33, right+jump 1, right 40',
  // The brick hides a coin.
  'right 31, jump 1, wait 26, jump 1, wait 37',
  // Up with the lift, down, and up again.
  'right 20, wait 218, right+jump 1, right 35, wait 690',
  // A crate goes under the crusher, and so does the hero.
  'left 96, wait 15, left 65, wait 152',
  // All the way again.
  'right 36, right+jump 1, right 83, right+jump 1, right 33, right+jump 1, right 91, wait 152, right+jump 1, right 35',
  'wait 206',
  // Over the crate, and under the crusher as it rises.
  'left 40, left+jump 1, left 54, wait 151, left 68, left+jump 1, left 94',
  // Down through the ledges.
  'right 30, down 5, wait 18, left 30, right 74, left 8, down 5, wait 359',
];

/** A minute of play that meets everything in the level and takes every coin: the input of each frame. */
export const DEMO: readonly Input[] = SCRIPT.flatMap((line) => line.split(', ')).flatMap((hold) => {
  const [keys, frames] = hold.split(' ');
  const input = keys === 'wait' ? {} : Object.fromEntries(keys.split('+').map((key) => [key, true]));
  return new Array<Input>(Number(frames)).fill(input);
});
