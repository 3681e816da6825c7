import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { seedsFor } from '../../harness/mutation/seeds.ts';
import { useService } from '../support/service.ts';
import { useBrowser } from './support.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });
const open = useBrowser();

/**
 * What the browser's debugger evaluates is exempt from a page's policy. So the page's own script does the work, on input
 * that is written into it, and leaves the outcome in `globalThis.outcome`.
 */
async function outcomeUnderStrictPolicy(expression) {
  const contents = `import * as engine from 'hitbox-server/engine'; globalThis.outcome = ${expression};`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    write: false,
  });
  const page = await open(`${service.origin}/health`);
  await page.route('**/strict.js', (route) =>
    route.fulfill({ contentType: 'text/javascript; charset=utf-8', body: outputFiles[0].text }),
  );
  await page.route('**/strict.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      headers: { 'content-security-policy': "default-src 'none'; script-src 'self'" },
      body: '<p>Some text</p><script src="strict.js"></script>',
    }),
  );
  await page.goto(`${service.origin}/strict.html`);
  return page.evaluate(() => globalThis.outcome);
}

test('the policy of these tests does forbid eval', async () => {
  const attempt = '(() => { try { return new Function("return 1")(); } catch (error) { return error.name; } })()';
  expect(await outcomeUnderStrictPolicy(attempt)).toBe('EvalError');
});

test("under that policy the engine gives the server's answers and refusals", async () => {
  const levels = [(await service.get('/v1/levels/cave')).json];
  const calls = seedsFor(service.document)
    .filter(({ path }) => /^\/v1\/(rects|scenes)\//.test(path))
    .flatMap(({ path, request }) => [request, { ...request, misspelt: 1 }].map((each) => [path, each]));
  const answers = await outcomeUnderStrictPolicy(`${JSON.stringify(calls)}.map(([path, request]) => {
    try {
      return engine[path.split('/').pop()](request, { levels: ${JSON.stringify(levels)} });
    } catch (error) {
      return error.problem;
    }
  })`);
  for (const [index, [path, request]] of calls.entries()) {
    const { json, text } = await service.post(path, request);
    expect(answers[index], path).toEqual(json ?? text);
  }
});

test("the engine takes the page's own DOMRects", async () => {
  const rects = 'new DOMRect(0.1, 0, 0.2, 1), new DOMRectReadOnly(0.3, 0, 1, 1)';
  const { rects: joined } = await outcomeUnderStrictPolicy(`engine.region({ rects: [${rects}] })`);
  expect(joined).toEqual([{ x: 0.1, y: 0, width: 1.2, height: 1 }]);
});
