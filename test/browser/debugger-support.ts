// What the tests of "Your scene" share.
import { crate, object, useService } from '../support/service.ts';
import { factsOf } from './playground.ts';
import { DESKTOP, soon, useBrowser } from './support.ts';

/** A service with the example levels and a browser, for all tests of a file. */
export function useDebugger() {
  const service = useService({ HITBOX_LEVELS: 'examples/levels' });
  const open = useBrowser();
  async function openDebugger(device = DESKTOP) {
    const page = await open(`${service.origin}/#yours`, device);
    await factsOf(page, '#reach-facts').toMatchObject({ 'never to': 'gem' });
    return page;
  }
  return { service, open, openDebugger };
}

export const labelsOf = (page) => soon(() => page.locator('#labels span').allInnerTexts());
export const step = (dx, more = {}) => ({ action: 'step', object: 'p', dx, ...more });
export const scene = { objects: [object('p', 0, 0), crate('box', 2, 0), object('wall', 4, 0)] };

/** The box around all that the picture has in one colour, or null. Its units are those in which `all` fills the view. */
export const drawnIn = (page, colour, all) =>
  page.locator('#yours-picture').evaluate(
    (canvas, { colour, all }) => {
      const { width, height } = canvas;
      const pixels = new DataView(canvas.getContext('2d').getImageData(0, 0, width, height).data.buffer);
      const wanted = Number.parseInt(`${colour.slice(1)}ff`, 16);
      let [left, top, right, bottom] = [width, height, 0, 0];
      for (let at = 0; at < width * height; at++) {
        if (pixels.getUint32(4 * at) !== wanted) continue;
        const [x, y] = [at % width, Math.floor(at / width)];
        [left, top, right, bottom] = [
          Math.min(left, x),
          Math.min(top, y),
          Math.max(right, x + 1),
          Math.max(bottom, y + 1),
        ];
      }
      const scale = Math.min((width - 32) / all.width, (height - 80) / all.height);
      const across = (x) => Math.round(all.x + all.width / 2 + (x - width / 2) / scale) + 0;
      const down = (y) => Math.round(all.y + all.height / 2 + (y - height / 2) / scale) + 0;
      return right === 0 ? null : { left: across(left), top: down(top), right: across(right), bottom: down(bottom) };
    },
    { colour, all },
  );

/** Clicks a point of the scene, of which `all` fills the view. */
export async function clickAt(page, all, x, y) {
  const { width, height } = await page.locator('#yours-picture').boundingBox();
  const scale = Math.min((width - 32) / all.width, (height - 80) / all.height);
  const position = {
    x: width / 2 + (x - all.x - all.width / 2) * scale,
    y: height / 2 + (y - all.y - all.height / 2) * scale,
  };
  await page.click('#yours-picture', { position });
}
