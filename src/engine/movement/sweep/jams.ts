import type { Body } from '../../scene/body.ts';
import type { Contact, PushChain } from './contact.ts';

/**
 * What several sweeps in one direction have found to be stuck. On a jammed conveyor each crate pushes all those ahead of it.
 * With this it gets only as far as the next crate, so the work grows with their number and not with its square.
 */
export class Jams {
  /** By scene index: the contacts that block a body, or what it pushes, where it now stands. */
  private readonly blocks = new Map<number, readonly Contact[]>();
  /** All that has been a member of one of these chains. */
  private readonly members = new Set<number>();

  blocksOf({ sceneIndex }: Body): readonly Contact[] | undefined {
    return this.blocks.get(sceneIndex);
  }

  /** What one body is blocked by, another may push. Only the whole chain tells whether that frees the first. */
  mayGiveWay({ sceneIndex }: Body): boolean {
    return this.members.has(sceneIndex);
  }

  learn(mover: Body, { travelled, links, blocks, ignoredOverlap }: PushChain): void {
    if (travelled > 0) this.blocks.clear();
    // From its new place, a body may be stopped by something that it overlapped and was allowed to ignore on the way there.
    if (blocks.length === 0 || (travelled > 0 && ignoredOverlap)) return;
    this.blocks.set(mover.sceneIndex, blocks);
    this.members.add(mover.sceneIndex);
    for (const { contact } of links) this.members.add(contact.other.sceneIndex);
  }
}
