import type { SceneEvent, SceneObject } from '../../src/api/engine.ts';
import { html } from '../shell/dom.ts';
import { formatCount } from '../shell/format.ts';

const MAX_EVENTS = 40;

/** An event is addressed to its `object`, so some types read backwards as verbs: "pushed" means that it was pushed. */
const PHRASES: Readonly<Record<SceneEvent['type'], string>> = {
  push: 'pushed',
  pushed: 'was pushed by',
  block: 'blocked',
  blocked: 'was blocked by',
  overlap: 'entered',
  overlapped: 'was entered by',
  overlapExit: 'left',
  overlappedExit: 'was left by',
  move: 'moved by',
};

export function listEvents(
  list: HTMLElement,
  events: readonly SceneEvent[] = [],
  nameOf: (id: SceneObject['id']) => string = String,
): void {
  const items = events.slice(0, MAX_EVENTS).map((event) => {
    const rest =
      'other' in event ? nameOf(event.other) : 'side' in event ? `the ${event.side} edge` : `${event.dx}, ${event.dy}`;
    const verb = html('b', { 'data-type': event.type, title: `type: "${event.type}"` }, PHRASES[event.type]);
    return html('li', {}, `${nameOf(event.object)} `, verb, ` ${rest}`);
  });
  if (events.length > MAX_EVENTS) items.push(html('li', {}, `and ${formatCount(events.length - MAX_EVENTS, 'other')}`));
  list.replaceChildren(...items);
}
