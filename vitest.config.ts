import { defineConfig } from 'vitest/config';

const shared = { setupFiles: ['test/support/seed.ts'], isolate: false };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'main',
          include: ['src/**/*.test.ts', 'test/*.test.ts'],
          testTimeout: 120_000,
        },
      },
      { test: { ...shared, name: 'package', include: ['test/package/*.test.ts'], testTimeout: 900_000 } },
      {
        test: {
          ...shared,
          name: 'browser',
          include: ['test/browser/*.test.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
