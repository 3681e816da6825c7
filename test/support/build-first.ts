import { execFileSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';

const build = () => void execFileSync(process.execPath, ['scripts/ensure-built.js'], { stdio: 'inherit' });

/** Workers and the bin run from dist/, so a stale build would have the tests judge old code. In watch mode too. */
export default function buildFirst(project: TestProject) {
  build();
  project.onTestsRerun(build);
}
