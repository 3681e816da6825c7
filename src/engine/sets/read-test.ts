import type { GroupRequest, SuppressRequest } from '../../../schemas/sets.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { DistanceProbe } from './search/distance-probe.ts';
import { GapProbe } from './search/gap-probe.ts';
import type { MeasureProbe, Probe } from './search/probe.ts';
import { ShareProbe, type Whole } from './search/share-probe.ts';

/** The fields of a request that say when two items a and b pass. */
export type Test = Pick<SuppressRequest, 'measure' | 'above' | 'atLeast' | 'atMost'>;

const THRESHOLDS = ['above', 'atLeast', 'atMost'] as const;

const invalid = (field: string, reason: string): Refusal =>
  new Refusal('invalid_request', reason, { pointer: `/${field}` });

/** The probe for a test. Its own box plays the part `own`, and those that it finds the other. */
export function probeFor(test: Test, own: 'a' | 'b' | 'either'): MeasureProbe {
  requireFittingThreshold(test);
  const { measure = 'iou', above = 0, atLeast, atMost = 0 } = test;
  if (measure === 'distance') return new DistanceProbe(toMillionths(atMost));
  return new ShareProbe(wholeFor(measure, own), atLeast ?? above, atLeast !== undefined);
}

function wholeFor(measure: Test['measure'], own: 'a' | 'b' | 'either'): Whole {
  if (measure === 'iou') return 'union';
  // A pair passes either way round if its greater share does.
  if (measure === 'coverage' || own === 'either') return 'smaller';
  return (measure === 'shareOfA') === (own === 'a') ? 'own' : 'found';
}

/** What links two items of a group. */
export function linkProbeFor(request: GroupRequest): Probe {
  if (!request.gap) return probeFor(request, 'either');
  const extra = (['measure', ...THRESHOLDS] as const).find((field) => request[field] !== undefined);
  if (extra) throw invalid(extra, `Items are linked either by "gap" or by a test. Remove ${quote(extra)}, or "gap".`);
  return new GapProbe(toMillionths(request.gap.x ?? 0), toMillionths(request.gap.y ?? 0));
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
