import type { CompareAnswer, Comparison, Rect } from '../src/api/engine.ts';
import { call } from './api.ts';
import { byId, html, setAttributes, svg } from './dom.ts';
import { ARROWS, inTurn, type Stage } from './stage.ts';

const WIDTH = 640;
const HEIGHT = 400;
const KEY_STEP = 10;
const HANDLE = 12;
const UNION_ROOM = 4;

const stage = byId<SVGSVGElement>('rectangles-stage');
const touching = byId<HTMLInputElement>('touching');
const a = createShape('a', { x: 120, y: 80, width: 240, height: 170 });
const b = createShape('b', { x: 300, y: 190, width: 180, height: 130 });
const union = svg('rect', { class: 'union' });
const intersection = svg('rect', { class: 'intersection' });
stage.append(union, a.body, b.body, intersection, a.label, b.label, a.handle, b.handle);
touching.addEventListener('change', askSoon);

export const rectangles: Stage = { show: ask };

interface Shape {
  readonly rect: Rect;
  readonly body: SVGElement;
  readonly label: SVGElement;
  readonly handle: SVGElement;
}

function createShape(name: string, rect: Rect): Shape {
  const body = svg('rect', { class: 'shape', tabindex: 0, role: 'img', 'aria-label': `Rectangle ${name}` });
  const handle = svg('rect', { class: 'handle', width: HANDLE, height: HANDLE, rx: 3 });
  const shape = { rect, body, handle, label: svg('text', {}, name) };
  const change = (from: Rect, dx: number, dy: number, resizes: boolean): void => {
    const within = (value: number, most: number): number => Math.max(0, Math.min(most, Math.round(value)));
    if (resizes)
      Object.assign(rect, {
        width: within(from.width + dx, WIDTH - rect.x),
        height: within(from.height + dy, HEIGHT - rect.y),
      });
    else
      Object.assign(rect, { x: within(from.x + dx, WIDTH - rect.width), y: within(from.y + dy, HEIGHT - rect.height) });
    place(shape);
    askSoon();
  };
  for (const grip of [body, handle]) {
    grip.addEventListener('pointerdown', (down) => {
      const [from, start] = [{ ...rect }, pointOf(down)];
      grip.setPointerCapture(down.pointerId);
      grip.onpointermove = (moved) =>
        change(from, pointOf(moved).x - start.x, pointOf(moved).y - start.y, grip === handle);
    });
    grip.addEventListener('lostpointercapture', () => {
      grip.onpointermove = null;
    });
  }
  body.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    change(rect, KEY_STEP * arrow.dx, KEY_STEP * arrow.dy, event.shiftKey);
  });
  place(shape);
  return shape;
}

function pointOf({ clientX, clientY }: PointerEvent): DOMPoint {
  return new DOMPoint(clientX, clientY).matrixTransform(stage.getScreenCTM()?.inverse());
}

function place({ rect, body, label, handle }: Shape): void {
  setAttributes(body, rect);
  setAttributes(label, { x: rect.x + 8, y: rect.y + 19 });
  setAttributes(handle, { x: rect.x + rect.width - HANDLE / 2, y: rect.y + rect.height - HANDLE / 2 });
}

let isWaiting = false;

/** A drag makes more changes than there is time to ask about, so at most one question waits. */
function askSoon(): void {
  if (isWaiting) return;
  isWaiting = true;
  inTurn(() => {
    isWaiting = false;
    return ask();
  });
}

async function ask(): Promise<void> {
  const request = { pairs: [{ a: a.rect, b: b.rect }], touching: touching.checked };
  const [comparison] = (await call<CompareAnswer>('v1/rects/compare', request)).results;
  paint(comparison);
  const { relation, iou, distance, separation } = comparison;
  const facts = {
    relation,
    'shared area (IoU)': iou.toFixed(3),
    distance,
    'way out for a': `${separation.dx}, ${separation.dy}`,
  };
  byId('facts').replaceChildren(
    ...Object.entries(facts).map(([name, value]) => html('div', html('dt', name), html('dd', String(value)))),
  );
}

function paint(comparison: Comparison): void {
  const { intersects, contains, within } = comparison;
  const mark = ({ body }: Shape, isContained: boolean): void =>
    setAttributes(body, { class: `shape ${isContained ? 'contained' : intersects ? 'intersects' : ''}` });
  mark(a, within);
  mark(b, contains);
  // So that a can still be grabbed inside b.
  b.body.style.pointerEvents = within && !contains ? 'stroke' : '';

  const { x, y, width, height } = comparison.union;
  setAttributes(union, {
    x: x - UNION_ROOM,
    y: y - UNION_ROOM,
    width: width + 2 * UNION_ROOM,
    height: height + 2 * UNION_ROOM,
  });
  const shared = comparison.intersection;
  setAttributes(intersection, {
    class: `intersection ${contains || within ? 'contained' : ''}`,
    visibility: shared ? 'visible' : 'hidden',
  });
  // A rect without width or height would not be drawn at all.
  if (shared) setAttributes(intersection, { ...shared, width: shared.width || 1, height: shared.height || 1 });
}
