// Rectangles that can be dragged, resized, added and removed. One unit is one CSS pixel, so grips keep their size.
import type { Rect } from '../../src/api/engine.ts';
import { byId, pointIn, setAttributes, svg } from '../shell/dom.ts';

const NAMES = [...'abcdefghij'];
const FEWEST = 2;
const GRID = 10;
const SNAP = 6;
const HANDLE_REACH = 22;

export interface Item {
  readonly name: string;
  rect: Rect;
  readonly body: SVGElement;
  readonly grips: SVGElement;
}

export class Editor {
  /** In the order of their names. */
  items: Item[] = [];
  /** The same, the one that was touched last first. */
  recent: Item[] = [];
  private readonly picture = byId<SVGSVGElement>('rectangles-picture');
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
    new ResizeObserver(() => this.keepInView()).observe(byId('rectangles-stage'));
  }

  /** Adds one at a place that is given in shares of the picture. */
  add(x: number, y: number, width: number, height: number): void {
    const name = NAMES.find((free) => !this.items.some((item) => item.name === free));
    if (!name) return;
    const across = (share: number): number => GRID * Math.round((share * this.picture.clientWidth) / GRID);
    const down = (share: number): number => GRID * Math.round((share * this.picture.clientHeight) / GRID);
    const handle = svg('circle', { class: 'handle', r: HANDLE_REACH, 'aria-label': `Corner of ${name}` });
    const tag = svg('g', { class: 'tag' }, svg('circle', { r: 11 }), svg('text', {}, name));
    const item: Item = {
      name,
      rect: { x: across(x), y: down(y), width: across(width), height: down(height) },
      body: svg('rect', { class: 'shape', tabindex: 0, role: 'img', 'aria-label': `Rectangle ${name}` }),
      grips: svg('g', { class: 'grips' }, tag, svg('circle', { class: 'knob', r: 6 }), handle),
    };
    item.body.addEventListener('focus', () => this.choose(item));
    item.body.addEventListener('pointerdown', (down) => this.drag(down, this.smallestAt(down) ?? item, false));
    handle.addEventListener('pointerdown', (down) => this.drag(down, item, !isNearerMiddle(item, this.picture, down)));
    byId('rectangles-bodies').append(item.body);
    byId('rectangles-grips').append(item.grips);
    this.items = [...this.items, item].sort((a, b) => a.name.localeCompare(b.name));
    this.place(item, item.rect);
    this.choose(item);
  }

  removeChosen(): void {
    if (this.items.length <= FEWEST) return;
    const [chosen] = this.recent.splice(0, 1);
    this.items = this.items.filter((item) => item !== chosen);
    chosen.body.remove();
    chosen.grips.remove();
    this.choose(this.recent[0]);
  }

  nudgeChosen(dx: number, dy: number, resizes: boolean): void {
    const [chosen] = this.recent;
    this.place(chosen, this.changed(chosen.rect, GRID * dx, GRID * dy, resizes));
  }

  private choose(chosen: Item): void {
    this.recent = [chosen, ...this.recent.filter((item) => item !== chosen)];
    for (const item of this.items) item.grips.classList.toggle('chosen', item === chosen);
    byId<HTMLButtonElement>('add-rect').disabled = this.items.length === NAMES.length;
    byId<HTMLButtonElement>('remove-rect').disabled = this.items.length === FEWEST;
    this.onChange();
  }

  /** The smallest under the pointer, whichever is drawn on top: so one inside another can be grabbed, and the other too. */
  private smallestAt({ clientX, clientY }: PointerEvent): Item | undefined {
    const under = document.elementsFromPoint(clientX, clientY);
    const area = ({ rect }: Item): number => rect.width * rect.height;
    return this.recent.filter(({ body }) => under.includes(body)).sort((a, b) => area(a) - area(b))[0];
  }

  private drag(down: PointerEvent, item: Item, resizes: boolean): void {
    const from = item.rect;
    const others = this.items.filter((other) => other !== item).map(({ rect }) => rect);
    const snapped = (shift: number, at: 'x' | 'y', size: 'width' | 'height'): number => {
      const edges = resizes ? [from[at] + from[size]] : [from[at], from[at] + from[size]];
      const flush = others.flatMap((other) =>
        edges.flatMap((edge) => [other[at] - edge, other[at] + other[size] - edge]),
      );
      return flush.find((candidate) => Math.abs(candidate - shift) <= SNAP) ?? Math.round(shift);
    };
    const grip = down.currentTarget as SVGElement;
    grip.setPointerCapture(down.pointerId);
    grip.onpointermove = ({ clientX, clientY }) => {
      const [dx, dy] = [snapped(clientX - down.clientX, 'x', 'width'), snapped(clientY - down.clientY, 'y', 'height')];
      this.place(item, this.changed(from, dx, dy, resizes));
    };
    grip.onlostpointercapture = () => {
      grip.onpointermove = null;
    };
    // Otherwise the focus, and with it the choice, would go to whichever is drawn on top.
    down.preventDefault();
    item.body.focus({ preventScroll: true });
    this.choose(item);
  }

  /** Moved or resized as far as the picture has room. */
  private changed(from: Rect, dx: number, dy: number, resizes: boolean): Rect {
    const { clientWidth, clientHeight } = this.picture;
    const { x, y, width, height } = from;
    const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));
    return resizes
      ? { x, y, width: within(width + dx, clientWidth - x), height: within(height + dy, clientHeight - y) }
      : { x: within(x + dx, clientWidth - width), y: within(y + dy, clientHeight - height), width, height };
  }

  private keepInView(): void {
    if (this.picture.clientWidth === 0) return;
    for (const item of this.items) this.place(item, this.changed(this.changed(item.rect, 0, 0, false), 0, 0, true));
  }

  private place(item: Item, rect: Rect): void {
    item.rect = rect;
    setAttributes(item.body, { ...visible(rect) });
    const [tag, ...corner] = item.grips.children;
    setAttributes(tag, { transform: `translate(${rect.x + 17} ${rect.y + 17})` });
    for (const circle of corner) setAttributes(circle, { cx: rect.x + rect.width, cy: rect.y + rect.height });
    this.onChange();
  }
}

/** SVG does not draw a rect without width or height at all. */
export const visible = (rect: Rect): Rect => ({ ...rect, width: rect.width || 0.1, height: rect.height || 0.1 });

/** A handle's reach covers most of a small rectangle, which must still be movable. */
function isNearerMiddle({ rect }: Item, picture: Element, event: PointerEvent): boolean {
  const { x, y } = pointIn(picture, event);
  const distanceTo = (share: number): number =>
    Math.hypot(rect.x + share * rect.width - x, rect.y + share * rect.height - y);
  return distanceTo(0.5) < distanceTo(1);
}
