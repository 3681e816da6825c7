import { appended } from '../../appended.ts';
import type { Body } from '../../scene/body.ts';
import type { PushChain } from '../sweep/contact.ts';
import type { ContactFinder } from '../sweep/contact-finder.ts';

/**
 * Of what a platform was pushing when it was stopped, the bodies that are caught: those that are blocked themselves, and
 * those that lie against a caught one ahead of them. The scene must have the poses in which the chain ended.
 */
export function crushedIn(finder: ContactFinder, mover: Body, { direction, links, blocks }: PushChain): Body[] {
  if (blocks.length === 0) return [];
  const pushed = links.map(({ contact }) => finder.view.scene.latest(contact.other));

  // A chain only knows the one contact that brought each member in, so the others are looked for here.
  const pressingOn = new Map<number, number[]>();
  for (const body of [mover, ...pushed]) {
    for (const { other } of finder.first(body, direction.x, direction.y, body === mover))
      if (other) pressingOn.set(other.sceneIndex, appended(pressingOn.get(other.sceneIndex), body.sceneIndex));
  }

  const caught = new Set(blocks.map(({ body }) => body.sceneIndex));
  // A Set's iterator also comes to what is added on the way.
  for (const ahead of caught) for (const behind of pressingOn.get(ahead) ?? []) caught.add(behind);
  return pushed.filter(({ sceneIndex }) => caught.has(sceneIndex));
}
