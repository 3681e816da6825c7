import { execSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { generate } from './generate/generate.ts';

await generate();
rmSync('dist', { recursive: true, force: true });
execSync('tsc --project tsconfig.build.json', { stdio: 'inherit' });
chmodSync('dist/src/server/bin.js', 0o755);
cpSync('playground/index.html', 'dist/playground/index.html');
// Last, since ensure-built.js takes its output for the sign of a whole build.
await build({
  entryPoints: ['playground/style.css', 'playground/main.ts'],
  outdir: 'dist/playground',
  loader: { '.html': 'text' },
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
});
