// What the tests of the playground's scenes share.
import { soon } from './support.ts';

export const textOf = (page, selector) => soon(() => page.locator(selector).innerText());

export const jsonOf = (page, selector) => soon(async () => JSON.parse(await page.locator(selector).innerText()));

/** A list of facts, as an object. */
export const factsOf = (page, selector) =>
  soon(() =>
    page
      .locator(`${selector} dt`)
      .evaluateAll((names) =>
        Object.fromEntries(names.map((name) => [name.textContent, name.nextSibling.textContent])),
      ),
  );

export const button = (page, name) => page.getByRole('button', { name });

export async function pointOn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + across * width, y: y + down * height };
}

export async function drag(page, { x, y }, dx, dy) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 5 });
  await page.mouse.up();
}

/** Real touches, which the browser may take for scrolling. The function that it gives says where the fingers now are. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  let count = 0;
  return (...touchPoints) => {
    const type = touchPoints.length === 0 ? 'touchEnd' : touchPoints.length > count ? 'touchStart' : 'touchMove';
    count = touchPoints.length;
    return session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
}

export async function touchDrag(page, { x, y }, dx, dy) {
  const touch = await fingersOn(page);
  for (let step = 0; step <= 10; step++) await touch({ x: x + (dx * step) / 10, y: y + (dy * step) / 10 });
  await touch();
}

export async function load(page, value) {
  await page.fill('#scene-text', typeof value === 'string' ? value : JSON.stringify(value, null, 1));
  await button(page, 'Load').click();
}
