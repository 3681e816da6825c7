import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { SEEDS } from '../../bench/stress/seeds.ts';
import { useService } from '../support/service.ts';
import { useBrowser } from './support.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });
const open = useBrowser();

test("the engine in the page gives the server's answers", async () => {
  const { outputFiles } = await build({
    stdin: { contents: 'export * from "hitbox-server/engine"', resolveDir: '.' },
    bundle: true,
    write: false,
    globalName: 'engine',
  });
  const page = await open(service.origin);
  await page.addScriptTag({ content: outputFiles[0].text });
  const levels = [(await service.get('/v1/levels/cave')).json];
  for (const { path, request } of SEEDS.filter(
    ({ path }) => path.startsWith('/v1/rects') || path.startsWith('/v1/scenes'),
  )) {
    const local = await page.evaluate(
      ([route, request, levels]) => globalThis.engine[route](request, { levels }),
      [path.split('/').pop(), request, levels],
    );
    expect(local).toEqual(await service.ask(path, request));
  }
});
