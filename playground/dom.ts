import type { SceneEvent } from '../src/api/engine.ts';

type Attributes = Readonly<Record<string, string | number>>;

export const byId = <Found extends Element = HTMLElement>(id: string): Found =>
  document.querySelector(`#${id}`) as Found;

/** Strings among the children are text, never markup. */
export function html(name: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(name);
  element.append(...children);
  return element;
}

export function svg(name: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  element.append(...children);
  setAttributes(element, attributes);
  return element;
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

const MOST_EVENTS = 40;

export function listEvents(list: HTMLElement, events: readonly SceneEvent[] = []): void {
  const items = events.slice(0, MOST_EVENTS).map((event) => {
    const rest = 'other' in event ? event.other : 'side' in event ? `${event.side} wall` : `${event.dx}, ${event.dy}`;
    return html('li', `${event.object} `, html('b', event.type), ` ${rest}`);
  });
  if (events.length > MOST_EVENTS) items.push(html('li', `and ${events.length - MOST_EVENTS} more`));
  list.replaceChildren(...items);
}
