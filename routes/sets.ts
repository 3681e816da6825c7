import * as operations from '../src/api/sets/operations.ts';
import { computations } from './route.ts';

export const setRoutes = computations('Rectangles', [
  {
    url: '/v1/rects/match',
    operation: operations.match,
    refusals: ['duplicate_id', 'out_of_range'],
    summary: 'Pair up rects by overlap, containment or distance',
    description:
      'Detections against ground truth, words into blocks, labels to their nearest field. In the example a dog and a ' +
      'bicycle are found, a second guess at the dog is a false positive, and the truck is missed.',
  },
  {
    url: '/v1/rects/suppress',
    operation: operations.suppress,
    refusals: ['duplicate_id', 'out_of_range'],
    summary: 'Keep the best of rects that overlap',
    description:
      'Non-maximum suppression, and label culling. Items take turns by falling score. In the example the weaker of two ' +
      'boxes on one dog is dropped; the cat stays, since it is on another layer.',
  },
  {
    url: '/v1/rects/region',
    operation: operations.region,
    refusals: ['out_of_range'],
    summary: 'The exact area that rects cover',
    description:
      'Union, intersection and difference of any number of rects. The example asks how much of an advertisement can ' +
      'be seen in the window, behind a banner and a chat bubble.',
  },
]);
