import { expect, test } from 'vitest';
import { object } from '../support/service.ts';
import { labelsOf, scene, step, useDebugger } from './debugger-support.ts';
import { button, factsOf, jsonOf, load, textOf } from './playground.ts';
import { DESKTOP, PHONE, snap, soon } from './support.ts';

const { openDebugger } = useDebugger();

const only = (id) => ({ objects: [object(id, 0, 0)] });
const textsOf = (page) => page.locator('#drafts [label=Yours] option').allTextContents();

test('a level is as it was after text is pasted over it, and that text outlives the level', async () => {
  const page = await openDebugger();
  await page.selectOption('#drafts', 'cave');
  await labelsOf(page).toContain('Walls');
  await button(page, 'Sweep right').click();
  await jsonOf(page, '#request').toMatchObject({ scene: { level: 'cave' }, commands: [{ dx: 16 }] });
  await snap(page, 'named-level');
  await page.reload();
  await labelsOf(page).toContain('Walls');
  await load(page, only('mine'));
  await labelsOf(page).toEqual(['mine']);
  await page.selectOption('#drafts', 'cave');
  await labelsOf(page).toContain('Walls');

  await page.route('**/v1/levels', (route) => route.fulfill({ json: { levels: [] } }));
  await page.reload();
  await labelsOf(page).toEqual(['mine']);
});

test('two tabs each keep their own text, and a text goes only when it is deleted', async () => {
  const first = await openDebugger();
  const second = await first.context().newPage();
  await load(first, only('typo'));
  await load(first, only('first'));
  await second.goto(first.url());
  await labelsOf(second).toEqual(['first']);
  await load(second, only('second'));
  await labelsOf(second).toEqual(['second']);
  await Promise.all([first.reload(), second.reload()]);
  await labelsOf(second).toEqual(['second']);
  await first.bringToFront();
  await labelsOf(first).toEqual(['first']);
  expect(await textsOf(first)).toEqual(['Your text 2', 'Your text 1']);

  first.once('dialog', (dialog) => dialog.accept());
  await button(first, 'Delete').click();
  await labelsOf(first).toEqual(['second']);
  await first.reload();
  await soon(() => textsOf(first)).toEqual(['Your text 2']);
});

test('a duplicated tab does not write over the text that it came with', async () => {
  const first = await openDebugger();
  await load(first, only('first'));
  // Like "Duplicate tab", this copies the sessionStorage.
  const [copy] = await Promise.all([first.waitForEvent('popup'), first.evaluate(() => void window.open(location))]);
  await labelsOf(copy).toEqual(['first']);
  await load(copy, only('second'));
  await labelsOf(copy).toEqual(['second']);
  await first.bringToFront();
  await first.reload();
  await labelsOf(first).toEqual(['first']);
});

test('text that the browser will not keep says so, and still loads', async () => {
  const page = await openDebugger();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await load(page, only('mine'));
  await labelsOf(page).toEqual(['mine']);
  expect(await page.locator('#unsaved').isVisible()).toBe(true);
});

test('a request loads in each form in which people paste it', async () => {
  const page = await openDebugger();
  const forms = [
    (json) => `\ufeff${json}`,
    (json) => `\`\`\`json\n${json}\n\`\`\``,
    (json) => `curl localhost:3000/v1/scenes/move -d '${json.replaceAll("'", "'\\''")}'`,
    (json) =>
      `\`\`\`sh\n$ curl -X 'POST' \\\n  host/v1/scenes/move \\\n  --data-raw '${json.replaceAll("'", "'\\''")}' | jq '{a}'\n\`\`\``,
    (json) => `curl host/v1/scenes/move --json "${json.replaceAll('"', '\\"')}"`,
    (json) =>
      `curl 'host/v1/scenes/move' -H "Authorization: Bearer \${API_KEY:?set it}" --data-binary @- <<'JSON'\n${json}\nJSON\n`,
    (json) => JSON.stringify({ ...JSON.parse(json).scene, moves: JSON.parse(json).moves, events: false }),
  ];
  for (const [index, form] of forms.entries()) {
    const id = `it's ${index}`;
    await load(page, form(JSON.stringify({ scene: only(id), moves: [step(1, { object: id })] }, null, 1)));
    await textOf(page, '#step-title').toBe(`step ${id}`);
  }

  await load(
    page,
    `curl localhost:3000/v1/scenes/reach -d '{"scene": {"level": "cave"}, "object": 5, "exclude": [2]}'`,
  );
  await factsOf(page, '#reach-facts').toMatchObject({ object: 'crate, id 5', 'gets to': 'coin ×2' });
  await load(page, { ...scene, object: 'p', to: 'wall' });
  await factsOf(page, '#reach-facts').toMatchObject({ path: expect.stringMatching(/^to wall/) });
});

test('what cannot be loaded is refused with its cause', async () => {
  const page = await openDebugger();
  for (const [text, message] of [
    [`curl host/v1/rects/match -d '{"a": []}'`, '/v1/rects/match has no scene'],
    ['curl host/v1/scenes/run -d @run.json', 'does not hold its body'],
    [`curl host/v1/scenes/move \\\n -d '{\n"scene": {,}}'`, 'Line 3: This is not JSON'],
    ['{“objects”: []}', 'only straight double quotes'],
    ['{\u00a0"objects": []}', 'invisible character'],
    ['{objects: []}', 'field names need double quotes'],
    ['{\n// none yet\n"objects": []}', 'Line 2: This is not JSON: comments are not allowed'],
    ['{"objects": [],\n}', 'a comma after the last item'],
    [{ orientation: 'orthogonal', layers: [] }, 'use "Open files"'],
    [{ object: [] }, 'Did you mean "objects"?'],
    ['[]', 'A scene is a JSON object'],
    [{ scene, moovs: [step(1)] }, '"moves"'],
    ['{"objects": [],\n"moves": [\n{"action": "step", "object": "nobody"}]}', 'Line 3: '],
  ]) {
    await load(page, text);
    await textOf(page, '#error').toContain(message);
  }
});

test.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('on a %s, the editor goes to the line of an error, and marks its number', async (name, device) => {
  const page = await openDebugger(device);
  const moves = [...Array(40).fill(step(0)), step(0, { object: 'nobody' }), ...Array(40).fill(step(0))];
  const text = JSON.stringify({ scene, moves }, null, 1);
  const line = text.split('\n').findIndex((text) => text.includes('nobody')) + 1;
  await load(page, text);
  await textOf(page, '#error').toMatch(new RegExp(`^Line ${line}: .*/moves/40/object`));
  await textOf(page, '#line-numbers mark').toBe(String(line));
  await snap(page, `error-line-${name}`);
  const { selected, lineTop } = await page.locator('#scene-text').evaluate((area, line) => {
    const { paddingTop, lineHeight } = getComputedStyle(area);
    const offset = Number.parseFloat(paddingTop) + (line - 1) * Number.parseFloat(lineHeight) - area.scrollTop;
    return {
      selected: area.value.slice(area.selectionStart, area.selectionEnd),
      lineTop: area.getBoundingClientRect().top + offset,
    };
  }, line);
  expect(selected).toBe('"object": "nobody"');
  expect((await page.locator('#line-numbers mark').boundingBox()).y).toBeCloseTo(lineTop, 0);
  expect(lineTop).toBeLessThan((await page.locator('#failure').boundingBox()).y - 16);
});
