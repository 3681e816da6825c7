import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { figure, table, target } from '../support/report.ts';

const MAX_KILOBYTES = 70;

/** What a program that imports these names ships to a browser, in kilobytes. */
async function sizeOf(names: string): Promise<{ minified: number; gzipped: number }> {
  const { outputFiles } = await build({
    stdin: { contents: `export ${names} from 'hitbox-server/engine'`, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const [{ contents }] = outputFiles;
  return { minified: contents.length / 1000, gzipped: gzipSync(contents).length / 1000 };
}

/** The size of the built library, whole and in parts, as esbuild bundles it. */
export async function bundleSizeTable(): Promise<string> {
  const whole = await sizeOf('*');
  const row = (name: string, { minified, gzipped }: typeof whole, goal: string): string[] => [
    name,
    figure(minified),
    figure(gzipped),
    goal,
  ];
  const rows = [row('everything', whole, target(`≤ ${MAX_KILOBYTES}`, whole.gzipped <= MAX_KILOBYTES))];
  for (const name of ['World', 'move', 'suppress', 'intersects']) {
    const part = await sizeOf(`{ ${name} }`);
    rows.push(row(`only \`${name}\``, part, target('less', part.gzipped < whole.gzipped)));
  }
  return table(['A program that imports', 'Minified, KB', 'Gzipped, KB', 'Target'], rows);
}
