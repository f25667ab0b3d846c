import { defineConfig } from 'vitest/config';
import LongestFirst from './scripts/longestFirst.ts';

const fromSource = {
  extends: true as const,
  ssr: { resolve: { conditions: ['@balcao/source', 'node'] } },
  // Named here because tsconfig.json leaves the tests out, and the models need them wherever they are loaded.
  oxc: {
    decorator: { legacy: true },
    assumptions: { setPublicClassFields: true },
    typescript: { removeClassFieldsWithoutInitializer: true },
  },
};

/** Reading a workbook freezes `Object.prototype`, so these share their process with no other file. */
const readingWorkbooks = [
  'tests/fuzz/fuzz.test.ts',
  'tests/knowledge/documents.test.ts',
  'packages/core/src/contacts/imports/reading.test.ts',
];

export default defineConfig({
  test: {
    pool: 'forks',
    maxWorkers: 3,
    // Memory is to spare and cores are not: collect garbage seldom, on one thread, and keep what was compiled.
    execArgv: [
      '--min-semi-space-size=32',
      '--initial-old-space-size=512',
      '--single-threaded-gc',
      '--no-memory-reducer',
      '--no-flush-bytecode',
    ],
    // A process runs file after file, each on a product of its own: loading and warming the code anew would double the time.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    teardownTimeout: 30_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
    projects: [
      {
        ...fromSource,
        test: { name: 'unit', include: ['{apps,packages}/*/src/**/*.test.ts'], exclude: readingWorkbooks },
      },
      { ...fromSource, test: { name: 'workbooks', include: readingWorkbooks, isolate: true } },
      {
        // These run the built packages, which are what ships, and load several times faster than the source.
        extends: true,
        test: {
          name: 'system',
          include: ['tests/**/*.test.ts'],
          exclude: readingWorkbooks,
          setupFiles: 'tests/support/freshSupport.ts',
          globalSetup: 'tests/support/servicesSetup.ts',
          server: { deps: { external: [/\/dist\//] } },
        },
      },
    ],
  },
});
