import { defineConfig } from 'vitest/config';
import suite from '../../vitest.config.ts';

/** Measurements use the tests' product, but are timed, so they are no part of the suite. */
export default defineConfig({
  ...suite,
  test: {
    include: ['tests/bench/*.measure.ts'],
    globalSetup: 'tests/support/servicesSetup.ts',
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
