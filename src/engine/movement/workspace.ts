import { type Box, box } from '../geometry/box.ts';
import { moment, Path } from '../geometry/path.ts';
import { type Candidate, NO_CANDIDATES } from '../scene/index/layer-index.ts';
import { ContactFinder } from './sweep/contact-finder.ts';

/** The part of a workspace that holds only numbers, and so can serve one request after another without keeping any alive. */
export class Registers {
  readonly path = new Path();
  readonly aroundPath = box(0, 0, 0, 0);
  readonly searched = box(0, 0, 0, 0);
  readonly when = moment(0, 1);
  readonly candidate = moment(0, 1);
}

/** Making registers would take a tenth of a call that has one move. */
let spare: Registers | undefined;

/** Working memory that the moves of one request use in turn, so that a plain move allocates little. */
export class Workspace {
  /** A search sets its aim and its horizon, and is done with it before the next one does. */
  readonly path: Path;
  readonly aroundPath: Box;
  readonly finder: ContactFinder;
  /** The last search, which serves again for whatever lies inside it: the later legs of a sweep, and its events. */
  readonly last: { area: Box; types: number; searcher: number; version: number; candidates: readonly Candidate[] };
  private readonly registers = spare ?? new Registers();

  constructor() {
    const { registers } = this;
    spare = undefined;
    this.path = registers.path;
    this.aroundPath = registers.aroundPath;
    this.finder = new ContactFinder(registers);
    this.last = { area: registers.searched, types: 0, searcher: 0, version: -1, candidates: NO_CANDIDATES };
  }

  /** Leaves the registers to the next workspace. One that is never closed does no harm. */
  close(): void {
    spare = this.registers;
  }
}
