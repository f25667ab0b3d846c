import { defineConfig } from 'vitest/config';

const conditions = ['@balcao/source', 'node'];

export default defineConfig({
  ssr: { resolve: { conditions } },
  // Named here because tsconfig.json leaves the tests out, and the models need them wherever they are loaded.
  oxc: {
    decorator: { legacy: true },
    assumptions: { setPublicClassFields: true },
    typescript: { removeClassFieldsWithoutInitializer: true },
  },
  test: {
    pool: 'forks',
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    teardownTimeout: 30_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['{apps,packages}/*/src/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'system',
          include: ['tests/**/*.test.ts'],
          globalSetup: 'tests/support/servicesSetup.ts',
        },
      },
    ],
  },
});
