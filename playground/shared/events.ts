import type { SceneEvent, SceneObject } from '../../src/api/engine.ts';
import { html } from '../shell/dom.ts';
import { formatCount } from '../shell/format.ts';

const MOST_EVENTS = 40;

export function listEvents(
  list: HTMLElement,
  events: readonly SceneEvent[] = [],
  nameOf: (id: SceneObject['id']) => string = String,
): void {
  const items = events.slice(0, MOST_EVENTS).map((event) => {
    const rest =
      'other' in event ? nameOf(event.other) : 'side' in event ? `${event.side} wall` : `${event.dx}, ${event.dy}`;
    return html('li', {}, `${nameOf(event.object)} `, html('b', { 'data-type': event.type }, event.type), ` ${rest}`);
  });
  if (events.length > MOST_EVENTS)
    items.push(html('li', {}, `and ${formatCount(events.length - MOST_EVENTS, 'other')}`));
  list.replaceChildren(...items);
}
