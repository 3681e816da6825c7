import { defineConfig } from 'vitest/config';

// No test measures time. The timeouts only end one that hangs, and so are generous.
const project = (name: string, include: string, exclude: string[] = []) => ({
  test: {
    name,
    include: [include],
    exclude,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    restoreMocks: true,
    setupFiles: 'test/support/setup.ts',
  },
});

export default defineConfig({
  test: {
    globalSetup: 'test/support/build-first.ts',
    projects: [
      project('main', 'test/**/*.test.ts', [
        'test/browser/**',
        'test/package/**',
        'test/process/**',
        'test/clients/**',
      ]),
      project('process', 'test/process/*.test.ts'),
      project('browser', 'test/browser/*.test.ts'),
      project('clients', 'test/clients/*.test.ts'),
      project('package', 'test/package/*.test.ts'),
    ],
  },
});
