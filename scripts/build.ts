import { execSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { generate } from './generate/generate.ts';

await generate();
rmSync('dist', { recursive: true, force: true });
execSync('tsc --project tsconfig.build.json', { stdio: 'inherit' });
chmodSync('dist/src/server/bin.js', 0o755);
// Last, since ensure-built.js takes its output for the sign of a whole build.
await build({
  entryPoints: ['playground/index.html', 'playground/style.css', 'playground/main.ts'],
  outdir: 'dist/playground',
  loader: { '.html': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
});
