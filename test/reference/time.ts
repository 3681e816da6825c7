// A time is an exact fraction [numerator, denominator] of a straight path: START at its start, END at its end.
import { axisOf, gap, OPPOSITE, SIDES, sideOf } from './shapes.ts';

export const START = [0n, 1n];
export const END = [1n, 1n];
const ALWAYS = [
  [-(10n ** 30n), 1n],
  [10n ** 30n, 1n],
];

export const compareTimes = ([a, b], [c, d]) => Math.sign(Number(a * d - c * b));
export const isBefore = (a, b) => compareTimes(a, b) < 0;
/** That share of a length, cut toward 0. */
export const shareOf = (length, [numerator, denominator]) => Number((BigInt(length) * numerator) / denominator);

/** Those of the items whose `time` is the earliest. */
export function earliest(items) {
  const [first] = items.map(({ time }) => time).sort(compareTimes);
  return items.filter(({ time }) => compareTimes(time, first) === 0);
}

function rangeOn(axis, a, b, length, touching) {
  if (length === 0) {
    const widest = Math.max(...SIDES.filter((side) => axisOf(side) === axis).map((side) => gap(a, b, side)));
    return (touching ? widest <= 0 : widest < 0) && ALWAYS;
  }
  const side = sideOf(axis, length);
  return [gap(a, b, side), -gap(a, b, OPPOSITE[side])].map((part) => [BigInt(part), BigInt(Math.abs(length))]);
}

/**
 * When a, going by `path`, begins and ceases to overlap b (or with `touching`, to touch it), unless that is over at the
 * start. `on` is the axis on which it comes into range last, or "corner".
 */
export function passage(a, b, path, touching = false) {
  const [x, y] = ['x', 'y'].map((axis) => rangeOn(axis, a, b, path[axis], touching));
  if (!x || !y) return undefined;
  const order = compareTimes(x[0], y[0]);
  const [enter, leave] = [order > 0 ? x[0] : y[0], isBefore(x[1], y[1]) ? x[1] : y[1]];
  const precedes = (one, two) => compareTimes(one, two) < (touching ? 1 : 0);
  const happens = precedes(enter, leave) && precedes(enter, END) && isBefore(START, leave);
  return happens ? { enter, leave, on: ['y', 'corner', 'x'][order + 1] } : undefined;
}
