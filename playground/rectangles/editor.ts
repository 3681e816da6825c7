// Rectangles that can be dragged, resized, added and removed.
import type { Rect } from '../../src/api/engine.ts';
import { byId, pointIn, setAttributes, svg } from '../shell/dom.ts';

const NAMES = [...'abcdefghij'];
const MIN_ITEMS = 2;
const GRID = 10;
const SNAP = 6;
const HANDLE_RADIUS = 22;
const TAG_SIZE = 30;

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
  /** CSS pixels per unit: 1, unless the window has become too small for the rectangles. */
  private scale = 1;
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
    new ResizeObserver(() => this.zoomToFit()).observe(byId('rectangles-stage'));
  }

  /** What the picture shows, in units. */
  get view(): Rect {
    const [width, height] = [this.picture.clientWidth, this.picture.clientHeight];
    return { x: 0, y: 0, width: Math.round(width / this.scale), height: Math.round(height / this.scale) };
  }

  /** Adds one at or near a place that is given in fractions of the picture. */
  add(x: number, y: number, width: number, height: number): void {
    const name = NAMES.find((free) => !this.items.some((item) => item.name === free));
    if (!name) return;
    const across = (fraction: number): number => GRID * Math.round((fraction * this.view.width) / GRID);
    const down = (fraction: number): number => GRID * Math.round((fraction * this.view.height) / GRID);
    const handle = svg('circle', { class: 'handle', r: HANDLE_RADIUS, 'aria-label': `Corner of ${name}` });
    const tag = svg('g', { class: 'tag' }, svg('circle', { r: 11 }), svg('text', {}, name));
    const item: Item = {
      name,
      rect: this.clearOfTags({ x: across(x), y: down(y), width: across(width), height: down(height) }),
      body: svg('rect', { class: 'shape', tabindex: 0, role: 'button', 'aria-label': `Rectangle ${name}` }),
      grips: svg('g', { class: 'grips' }, tag, svg('g', {}, svg('circle', { class: 'knob', r: 6 }), handle)),
    };
    // The focus alone does not choose: Tab passes over all of them on its way to a button. Any other key does.
    item.body.addEventListener('keydown', (event) => {
      if (event.key === ' ') event.preventDefault();
      if (event.key !== 'Tab' && event.key !== 'Shift') this.choose(item);
    });
    item.body.addEventListener('pointerdown', (down) => this.drag(down, this.smallestAt(down) ?? item, false));
    handle.addEventListener('pointerdown', (down) => this.drag(down, item, !this.isNearerMiddle(item, down)));
    byId('rectangles-bodies').append(item.body);
    byId('rectangles-grips').append(item.grips);
    this.items = [...this.items, item].sort((a, b) => a.name.localeCompare(b.name));
    this.place(item, item.rect);
    this.choose(item);
  }

  removeChosen(): void {
    if (this.items.length <= MIN_ITEMS) return;
    const [chosen] = this.recent.splice(0, 1);
    this.items = this.items.filter((item) => item !== chosen);
    if (chosen.body.matches(':focus')) this.recent[0].body.focus({ preventScroll: true });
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
    for (const item of this.items) {
      item.grips.classList.toggle('chosen', item === chosen);
      item.body.ariaPressed = String(item === chosen);
    }
    byId('remove-rect').textContent = `Remove ${chosen.name}`;
    byId<HTMLButtonElement>('add-rect').disabled = this.items.length === NAMES.length;
    byId<HTMLButtonElement>('remove-rect').disabled = this.items.length === MIN_ITEMS;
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
      const dx = snapped((clientX - down.clientX) / this.scale, 'x', 'width');
      const dy = snapped((clientY - down.clientY) / this.scale, 'y', 'height');
      this.place(item, this.changed(from, dx, dy, resizes));
    };
    grip.onlostpointercapture = () => {
      grip.onpointermove = null;
    };
    // Otherwise the focus, and with it the keys, would go to whichever is drawn on top.
    down.preventDefault();
    item.body.focus({ preventScroll: true });
    this.choose(item);
  }

  /** Moved or resized as far as the picture has room. */
  private changed(from: Rect, dx: number, dy: number, resizes: boolean): Rect {
    const { view } = this;
    const { x, y, width, height } = from;
    const within = (value: number, max: number): number => Math.max(0, Math.min(max, value));
    return resizes
      ? { x, y, width: within(width + dx, view.width - x), height: within(height + dy, view.height - y) }
      : { x: within(x + dx, view.width - width), y: within(y + dy, view.height - height), width, height };
  }

  /** The same rect, or one to the right of it and below, whose name hides no other's. */
  private clearOfTags(wanted: Rect): Rect {
    const [maxX, maxY] = [this.view.width - wanted.width, this.view.height - wanted.height];
    const places = NAMES.map((_, steps) => ({
      ...wanted,
      x: (wanted.x + steps * TAG_SIZE) % maxX,
      y: (wanted.y + steps * TAG_SIZE) % maxY,
    }));
    const hides = (a: Rect, b: Rect): boolean => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < TAG_SIZE / 2;
    return places.find((place) => !this.items.some(({ rect }) => hides(place, rect))) ?? wanted;
  }

  /** A smaller window zooms out, and leaves the rectangles and the answers about them as they are. */
  private zoomToFit(): void {
    const { clientWidth, clientHeight } = this.picture;
    if (clientWidth === 0) return;
    const scales = this.items.flatMap(({ rect }) => [
      clientWidth / (rect.x + rect.width),
      clientHeight / (rect.y + rect.height),
    ]);
    this.scale = Math.min(1, ...scales);
    setAttributes(this.picture, { viewBox: `0 0 ${clientWidth / this.scale} ${clientHeight / this.scale}` });
    for (const item of this.items) this.place(item, item.rect);
  }

  private place(item: Item, rect: Rect): void {
    item.rect = rect;
    setAttributes(item.body, { ...visible(rect) });
    // The grips keep their size on the screen.
    const at = (x: number, y: number): string => `translate(${x} ${y}) scale(${1 / this.scale})`;
    const [tag, corner] = item.grips.children;
    setAttributes(tag, { transform: `${at(rect.x, rect.y)} translate(17 17)` });
    setAttributes(corner, { transform: at(rect.x + rect.width, rect.y + rect.height) });
    this.onChange();
  }

  /** A handle covers most of a small rectangle, which must still be movable. */
  private isNearerMiddle({ rect }: Item, event: PointerEvent): boolean {
    const { x, y } = pointIn(this.picture, event);
    const distanceTo = (fraction: number): number =>
      Math.hypot(rect.x + fraction * rect.width - x / this.scale, rect.y + fraction * rect.height - y / this.scale);
    return distanceTo(0.5) < distanceTo(1);
  }
}

/** SVG does not draw a rect without width or height at all. */
export const visible = (rect: Rect): Rect => ({ ...rect, width: rect.width || 0.1, height: rect.height || 0.1 });
