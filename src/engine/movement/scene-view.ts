import type { MoveOptions } from '../../../schemas/moves.ts';
import type { Rule } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { type Box, contains, hasArea } from '../geometry/box.ts';
import type { SweepPath } from '../geometry/sweep-path.ts';
import type { Body } from '../scene/body.ts';
import type { Collider } from '../scene/collider.ts';
import { type Candidate, NO_CANDIDATES } from '../scene/index/layer-index.ts';
import type { Rules } from '../scene/rules.ts';
import type { Scene } from '../scene/scene.ts';
import { scratch } from './scratch.ts';

/** A longer list is quicker to search for again than to read through. */
const MAX_REMEMBERED = 32;

/** The scene as one move sees it: with the move's `rules`, and without what it excludes. It lasts for that move only. */
export class SceneView {
  readonly scene: Scene;
  readonly budget: Budget;
  readonly rules: Rules;
  private readonly excluded: ReadonlySet<number> | undefined;
  // The last search serves again for whatever lies inside it: the later legs of a sweep, and its events.
  private lastFound = NO_CANDIDATES;
  private lastTypes = 0;
  private lastSearcher = 0;
  private lastVersion = -1;

  constructor(scene: Scene, mover: Body, { rules, exclude }: Pick<MoveOptions, 'rules' | 'exclude'>) {
    this.scene = scene;
    this.budget = scene.budget;
    this.rules = rules ? scene.rules.with(rules, '/rules', scene.budget) : scene.rules;
    const excluded = exclude && scene.excluding(exclude);
    excluded?.delete(mover.sceneIndex);
    this.excluded = excluded;
  }

  /** The rule under which a moving rect meets a collider of another body; undefined if that takes no part. */
  ruleFor(rect: Collider, other: Body, collider: Collider): Rule | undefined {
    if (!hasArea(collider) || this.excluded?.has(other.sceneIndex)) return undefined;
    return this.rules.between(rect.type, collider.type);
  }

  /** At least the other bodies' colliders of these types that overlap an area, and perhaps a few more. */
  near(body: Body, area: Box, types: number): readonly Candidate[] {
    const { scene } = this;
    const { lastSearched } = scratch;
    const isSameSearcher = this.lastVersion === scene.version && this.lastSearcher === body.sceneIndex;
    if (isSameSearcher && (types & ~this.lastTypes) === 0 && contains(lastSearched, area)) {
      this.budget.charge(1 + 2 * this.lastFound.length);
      return this.lastFound;
    }
    const candidates = scene.indexOf(body.layer).collect(area, types, body.sceneIndex);
    if (candidates.length <= MAX_REMEMBERED) {
      lastSearched.left = area.left;
      lastSearched.top = area.top;
      lastSearched.right = area.right;
      lastSearched.bottom = area.bottom;
      this.lastFound = candidates;
      this.lastTypes = types;
      this.lastSearcher = body.sceneIndex;
      this.lastVersion = scene.version;
    }
    return candidates;
  }

  /** Visits at least the other bodies' colliders of these types that a path meets before its horizon. */
  along(body: Body, path: SweepPath, types: number, visit: (other: Body, collider: Collider) => void): void {
    if (types === 0) return;
    if (path.isShort()) {
      const candidates = this.near(body, path.boxAround(scratch.aroundPath), types);
      for (let index = 0; index < candidates.length; index++) visit(candidates[index].body, candidates[index].collider);
    } else this.follow(body, path, types, visit);
  }

  private follow(body: Body, path: SweepPath, types: number, visit: (other: Body, collider: Collider) => void): void {
    this.scene.indexOf(body.layer).nearestFirst(path, types, (other, collider) => {
      if (other.sceneIndex !== body.sceneIndex) visit(other, collider);
    });
  }
}
