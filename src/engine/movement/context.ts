import type { MoveOptions } from '../../../schemas/moves.ts';
import type { Rule } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { type Box, contains, hasArea } from '../geometry/box.ts';
import type { Path } from '../geometry/path.ts';
import type { Body, Collider } from '../scene/body.ts';
import type { Candidate } from '../scene/index/layer-index.ts';
import type { Rules } from '../scene/rules.ts';
import type { Scene } from '../scene/scene.ts';
import { ALL_TYPES } from '../scene/type-mask.ts';
import type { EventLog } from './event-log.ts';
import { OverlapLog } from './overlap-log.ts';
import type { Workspace } from './workspace.ts';

/** A longer list is quicker to search for again than to read through. */
const MOST_REMEMBERED = 32;

/** All that an action needs: the scene as this one move sees it, and where to say what happens. */
export class MoveContext {
  readonly scene: Scene;
  readonly budget: Budget;
  readonly workspace: Workspace;
  readonly rules: Rules;
  /** Each is undefined if nobody asked for it, and is then not worked out. */
  readonly events: EventLog | undefined;
  readonly overlaps: OverlapLog | undefined;
  readonly wantsCells: boolean;
  private readonly excluded: ReadonlySet<number> | undefined;

  constructor(scene: Scene, workspace: Workspace, move: MoveOptions, mover: Body, events: EventLog | undefined) {
    const { rules, exclude, overlaps, cells, expect } = move;
    this.scene = scene;
    this.budget = scene.budget;
    this.workspace = workspace;
    this.rules = rules ? scene.rules.with(rules, '/rules', scene.budget) : scene.rules;
    this.events = events;
    this.overlaps = overlaps || expect?.overlaps ? new OverlapLog(this, mover) : undefined;
    this.wantsCells = cells === true && events !== undefined;
    const excluded = exclude && scene.excluding(exclude);
    excluded?.delete(mover.sceneIndex);
    this.excluded = excluded;
  }

  /** The rule under which a moving rect meets a collider of another body; undefined if that takes no part. */
  ruleFor(rect: Collider, other: Body, collider: Collider): Rule | undefined {
    if (!hasArea(collider) || this.excluded?.has(other.sceneIndex)) return undefined;
    return this.rules.between(rect.type, collider.type);
  }

  /** The types that a move wants to know about around a rect: those in its way, and for events the others too. */
  typesAround(rect: Collider): number {
    return this.events || this.overlaps ? ALL_TYPES : this.rules.rowOf(rect.type).obstacleTypes;
  }

  /** At least the other bodies' colliders of these types that overlap an area, and perhaps a few more. */
  near(body: Body, area: Box, types: number): readonly Candidate[] {
    const { scene } = this;
    const { last } = this.workspace;
    const isSameSearcher = last.version === scene.version && last.searcher === body.sceneIndex;
    if (isSameSearcher && (types & ~last.types) === 0 && contains(last.area, area)) {
      this.budget.charge(1 + 2 * last.candidates.length);
      return last.candidates;
    }
    const candidates = scene.indexOf(body.layer).collect(area, types, body.sceneIndex);
    if (candidates.length <= MOST_REMEMBERED) {
      last.area.left = area.left;
      last.area.top = area.top;
      last.area.right = area.right;
      last.area.bottom = area.bottom;
      last.types = types;
      last.searcher = body.sceneIndex;
      last.version = scene.version;
      last.candidates = candidates;
    }
    return candidates;
  }

  /** Visits at least the other bodies' colliders of these types that a path meets before its horizon. */
  along(body: Body, path: Path, types: number, visit: (other: Body, collider: Collider) => void): void {
    if (types === 0) return;
    if (path.isShort()) {
      const candidates = this.near(body, path.boxAround(this.workspace.aroundPath), types);
      for (let index = 0; index < candidates.length; index++) visit(candidates[index].body, candidates[index].collider);
    } else this.follow(body, path, types, visit);
  }

  private follow(body: Body, path: Path, types: number, visit: (other: Body, collider: Collider) => void): void {
    this.scene.indexOf(body.layer).nearestFirst(path, types, (other, collider) => {
      if (other.sceneIndex !== body.sceneIndex) visit(other, collider);
    });
  }
}
