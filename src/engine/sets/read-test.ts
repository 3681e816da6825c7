import type { SuppressRequest } from '../../../schemas/sets.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { DistanceProbe } from './distance-probe.ts';
import type { Probe } from './probe.ts';
import { ShareProbe } from './share-probe.ts';

/** The fields of a request that say when two items a and b pass. */
export type Test = Pick<SuppressRequest, 'measure' | 'above' | 'atLeast' | 'atMost'>;

const THRESHOLDS = ['above', 'atLeast', 'atMost'] as const;

const invalid = (field: string, reason: string): Refusal =>
  new Refusal('invalid_request', reason, { pointer: `/${field}` });

/** The probe for a test. Its own box plays the part `own`, and those that it finds the other. */
export function probeFor(test: Test, own: 'a' | 'b'): Probe {
  requireFittingThreshold(test);
  const { measure = 'iou', above = 0, atLeast, atMost = 0 } = test;
  if (measure === 'distance') return new DistanceProbe(toMillionths(atMost));
  if (atLeast !== undefined && toMillionths(atLeast) === 0) {
    throw invalid('atLeast', 'Rounded to a millionth this is 0, which every pair would pass. Use "above": 0.');
  }
  const whole = measure === 'iou' ? 'union' : (measure === 'shareOfA') === (own === 'a') ? 'own' : 'found';
  return new ShareProbe(whole, toMillionths(atLeast ?? above), atLeast !== undefined);
}

export function requireThreshold(test: Test): void {
  if (THRESHOLDS.some((field) => test[field] !== undefined)) return;
  if (test.measure === 'distance') throw invalid('atMost', 'A threshold is required. Add "atMost".');
  throw invalid('above', 'A threshold is required. Add "above" or "atLeast", such as "above": 0.5.');
}

function requireFittingThreshold(test: Test): void {
  const { measure = 'iou' } = test;
  const given = THRESHOLDS.filter((field) => test[field] !== undefined);
  const unfit = given.find((field) => (field === 'atMost') !== (measure === 'distance'));
  if (unfit) {
    const hint = unfit === 'atMost' ? 'Use "above" or "atLeast", or "measure": "distance"' : 'Use "atMost"';
    throw invalid(unfit, `The measure ${quote(measure)} takes no ${quote(unfit)}. ${hint}.`);
  }
  if (given.length > 1) throw invalid(given[1], 'A test has one threshold. Remove "above" or "atLeast".');
}
