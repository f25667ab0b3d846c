import { defineConfig } from 'vitest/config';

/** Measurements use the tests' product, but are timed, so they are no part of the suite. */
export default defineConfig({
  test: {
    include: ['tests/bench/*.measure.ts'],
    globalSetup: 'tests/support/servicesSetup.ts',
    server: { deps: { external: [/\/dist\//] } },
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
