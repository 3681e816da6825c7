import { expect, test } from 'vitest';
import { useService } from '../support/service.ts';
import { button, drag, factsOf, pointOn, textOf, touchDrag } from './playground.ts';
import { DESKTOP, PHONE, snap, soon, useBrowser } from './support.ts';

const service = useService();
const open = useBrowser();

async function openRectangles(device = DESKTOP) {
  const page = await open(`${service.origin}/#rectangles`, device);
  await relationOf(page).toMatchObject({ 'a and b': 'overlapping' });
  return page;
}

const relationOf = (page) => factsOf(page, '#finding');
const shape = (page, name) => page.getByLabel(`Rectangle ${name}`);
const view = (page, name) => page.getByRole('radio', { name });
const corner = (page, name) => pointOn(page.getByLabel(`Corner of ${name}`));
const colourOf = (page, name) => shape(page, name).evaluate((element) => getComputedStyle(element).stroke);
const rectOf = (page, name) => boxOf(shape(page, name));
const boxOf = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBBox();
    return { x, y, width, height };
  });

test('a finger drags and resizes all the way, even if it misses the corner a little', async () => {
  const page = await openRectangles(PHONE);
  const before = await rectOf(page, 'a');
  await touchDrag(page, await pointOn(shape(page, 'a'), 0.3, 0.3), -40, 80);
  await soon(() => rectOf(page, 'a')).toEqual({ ...before, x: before.x - 40, y: before.y + 80 });
  const { x, y } = await corner(page, 'a');
  await touchDrag(page, { x: x + 14, y: y + 14 }, -60, -70);
  await soon(() => rectOf(page, 'a')).toMatchObject({ width: before.width - 60, height: before.height - 70 });
  await relationOf(page).toMatchObject({ 'a and b': 'disjoint' });
});

test('with one inside the other, each is dragged by its body', async () => {
  const page = await openRectangles();
  await drag(page, await corner(page, 'a'), -240, -110);
  await drag(page, await pointOn(shape(page, 'a')), 240, 120);
  await relationOf(page).toMatchObject({ 'a and b': 'within' });
  await snap(page, 'rectangles-within');
  const [a, b] = [await rectOf(page, 'a'), await rectOf(page, 'b')];
  await drag(page, await pointOn(shape(page, 'b'), 0.8, 0.5), 12, 0);
  await drag(page, await pointOn(shape(page, 'a')), 20, 0);
  expect([(await rectOf(page, 'a')).x, (await rectOf(page, 'b')).x]).toEqual([a.x + 20, b.x + 12]);
});

test('edges snap together, touching has its own colour, and the keyboard moves and resizes', async () => {
  const page = await openRectangles();
  const overlapping = await colourOf(page, 'b');
  const [a, b] = [await rectOf(page, 'a'), await rectOf(page, 'b')];
  await drag(page, await pointOn(shape(page, 'b'), 0.7, 0.7), a.x + a.width - b.x + 4, 0);
  await relationOf(page).toMatchObject({ 'a and b': 'touching', intersects: 'true' });
  expect(await colourOf(page, 'b')).not.toBe(overlapping);
  await snap(page, 'rectangles-touching');
  await page.getByLabel('Touching counts').click();
  await relationOf(page).toMatchObject({ intersects: 'false' });

  await page.keyboard.press('ArrowRight');
  await relationOf(page).toMatchObject({ 'a and b': 'disjoint', distance: '10' });
  await shape(page, 'a').focus();
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Shift+ArrowRight');
  await relationOf(page).toMatchObject({ 'a and b': 'overlapping' });
  expect(await rectOf(page, 'a')).toEqual({ ...a, width: a.width + 20 });
});

test('more rectangles can be added, and their region and what suppress keeps are shown', async () => {
  const page = await openRectangles();
  await button(page, 'Add').click();
  await button(page, 'Add').click();
  const rects = await Promise.all([...'abcd'].map((name) => rectOf(page, name)));
  const region = await service.ask('/v1/rects/region', { rects });
  await view(page, 'Region').click();
  await factsOf(page, '#finding').toMatchObject({ area: region.area.toLocaleString('en') });
  expect(await page.locator('rect.covered').count()).toBe(region.rects.length);
  await snap(page, 'rectangles-region');

  await view(page, 'Suppress').click();
  await page.getByLabel('IoU above').fill('0');
  await factsOf(page, '#finding').toMatchObject({ dropped: expect.stringContaining('b by a') });
  expect(await shape(page, 'b').getAttribute('class')).toContain('dropped');
  await snap(page, 'rectangles-suppress');
  await page.getByLabel('IoU above').fill('0.9');
  await button(page, 'Remove').click();
  await factsOf(page, '#finding').toMatchObject({ kept: 'a, b, c', dropped: 'none' });
});

test('rectangles within the gap are grouped, inside one outline', async () => {
  const page = await openRectangles();
  const [a, b] = [await rectOf(page, 'a'), await rectOf(page, 'b')];
  await drag(page, await pointOn(shape(page, 'b'), 0.7, 0.7), a.x + a.width - b.x + 30, 0);
  await view(page, 'Group').click();
  await factsOf(page, '#finding').toEqual({ groups: 'a, b' });
  expect(await page.locator('rect.bounds').count()).toBe(0);
  await page.getByLabel('Largest gap').fill('30');
  await factsOf(page, '#finding').toEqual({ groups: 'a + b' });
  const bounds = await boxOf(page.locator('rect.bounds'));
  expect([bounds.x + 5, bounds.width - 10]).toEqual([a.x, a.width + 30 + b.width]);
  await snap(page, 'rectangles-group');
});

test('each rectangle is shown where it would be placed, or as having no room', async () => {
  const page = await openRectangles();
  const [a, b] = [await rectOf(page, 'a'), await rectOf(page, 'b')];
  await view(page, 'Place').click();
  await page.getByLabel('Keep apart by').fill('20');
  const placed = { ...b, x: a.x + a.width + 20 };
  await factsOf(page, '#finding').toEqual({ moves: `b to (${placed.x}, ${placed.y})` });
  expect(await boxOf(page.locator('rect.moved'))).toEqual(placed);
  await snap(page, 'rectangles-place');
  await drag(page, await corner(page, 'a'), 250, 120);
  await factsOf(page, '#finding').toEqual({ moves: 'none', 'no room for': 'b' });
  expect(await shape(page, 'b').getAttribute('class')).toContain('unplaced');
});

test('by keyboard, Remove takes the chosen rectangle, whichever the focus passed on its way', async () => {
  const page = await openRectangles();
  await button(page, 'Add').click();
  await shape(page, 'b').focus();
  for (const key of ['Enter', 'Shift+Tab', 'Shift+Tab']) await page.keyboard.press(key);
  await textOf(page, ':focus').toBe('Remove b');
  await page.keyboard.press('Enter');
  await soon(() => page.locator('.tag').allTextContents()).toEqual(['a', 'c']);
});

test('a new rectangle never hides another, whatever was removed before', async () => {
  const page = await openRectangles();
  for (let round = 0; round < 3; round++) {
    await button(page, 'Add').click();
    await shape(page, 'abc'[round]).press('Delete');
  }
  await button(page, 'Add').click();
  const corners = await page
    .locator('.shape')
    .evaluateAll((all) => all.map(({ x, y }) => `${x.baseVal.value} ${y.baseVal.value}`));
  expect(new Set(corners).size).toBe(3);
});

test('a narrow window shows all rectangles and moves none, and they still follow the pointer', async () => {
  const page = await openRectangles();
  const [before, shown] = [await rectOf(page, 'b'), await shape(page, 'b').boundingBox()];
  await page.setViewportSize({ width: 340, height: 760 });
  await soon(async () => (await corner(page, 'b')).x).toBeLessThan(340);
  expect(await rectOf(page, 'b')).toEqual(before);
  const middle = await pointOn(shape(page, 'a'));
  await drag(page, middle, -20, 0);
  expect((await pointOn(shape(page, 'a'))).x).toBeCloseTo(middle.x - 20, 0);
  await page.setViewportSize(DESKTOP.viewport);
  await soon(() => shape(page, 'b').boundingBox()).toEqual(shown);
});

test('on a phone, the card of each view is on the screen with the picture', async () => {
  const page = await openRectangles(PHONE);
  for (const radio of await page.getByRole('radio').all()) {
    const name = await radio.getAttribute('value');
    await radio.tap();
    await textOf(page, '#request-line').toContain(name);
    await snap(page, `rectangles-${name}-phone`);
    const { y, height } = await page.locator('#view-card').boundingBox();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  }
});

test('with the service gone the colours go too, and come back with it', async () => {
  const page = await openRectangles();
  await page.route('**/v1/**', (route) => route.abort());
  await page.keyboard.press('ArrowRight');
  await soon(() => page.getByRole('alert').innerText()).toContain('does not answer');
  await relationOf(page).toEqual({});
  expect(await page.locator('.shape.overlapping, rect.shared').count()).toBe(0);
  await page.unroute('**/v1/**');
  await button(page, 'Try again').click();
  await relationOf(page).toMatchObject({ 'a and b': 'overlapping' });
});
