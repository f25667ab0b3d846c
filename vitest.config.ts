import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    pool: 'forks',
    maxWorkers: 3,
    // A process runs file after file, each on a product of its own: loading and warming the code anew would double the time.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    teardownTimeout: 30_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
    projects: [
      {
        extends: true,
        ssr: { resolve: { conditions: ['@balcao/source', 'node'] } },
        // Named here because tsconfig.json leaves the tests out, and the models need them wherever they are loaded.
        oxc: {
          decorator: { legacy: true },
          assumptions: { setPublicClassFields: true },
          typescript: { removeClassFieldsWithoutInitializer: true },
        },
        test: { name: 'unit', include: ['{apps,packages}/*/src/**/*.test.ts', 'tests/fuzz/*.test.ts'] },
      },
      {
        // These run the built packages, which are what ships, and load several times faster than the source.
        extends: true,
        test: {
          name: 'system',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/fuzz'],
          setupFiles: 'tests/support/freshSupport.ts',
          globalSetup: 'tests/support/servicesSetup.ts',
          server: { deps: { external: [/\/dist\//] } },
        },
      },
    ],
  },
});
