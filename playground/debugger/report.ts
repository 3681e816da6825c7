import type { Mark } from '../shared/marks.ts';
import type { Facts } from '../shell/dom.ts';

/** An answer, in words and as marks on the picture. */
export interface Report {
  readonly facts: Facts;
  readonly marks: readonly Mark[];
}
