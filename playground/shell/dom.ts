type Attributes = Readonly<Record<string, string | number>>;
type Child = Node | string;
export type Facts = Readonly<Record<string, string | number | undefined>>;

export const byId = <Found extends Element = HTMLElement>(id: string): Found =>
  document.querySelector(`#${id}`) as Found;

/** Adds a scene's own markup to the page: its section, and any panel that goes beside it. */
export function mount(markup: string): void {
  const template = document.createElement('template');
  template.innerHTML = markup;
  byId('side').prepend(...template.content.querySelectorAll('.side-panel'));
  byId('scenes').append(template.content);
}

/** Strings among the children are text, never markup. */
export const html = (name: string, attributes: Attributes, ...children: Child[]): HTMLElement =>
  fill(document.createElement(name), attributes, children);

export const svg = (name: string, attributes: Attributes, ...children: Child[]): SVGElement =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', name), attributes, children);

function fill<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  element.append(...children);
  setAttributes(element, attributes);
  return element;
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/** Fills a `dl`, leaving out the facts that have no value. */
export function listFacts(list: HTMLElement, facts: Facts): void {
  const given = Object.entries(facts).filter(([, value]) => value !== undefined && value !== '');
  list.replaceChildren(...given.flatMap(([name, value]) => [html('dt', {}, name), html('dd', {}, String(value))]));
}

/** Where a pointer is, in pixels from an element's top left corner. */
export function pointIn(element: Element, { clientX, clientY }: MouseEvent): { x: number; y: number } {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
