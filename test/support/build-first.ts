import { execFileSync } from 'node:child_process';

/** Workers and the bin run from dist/, so a stale build would have the tests judge old code. */
export default function buildFirst() {
  execFileSync(process.execPath, ['scripts/ensure-built.js'], { stdio: 'inherit' });
}
