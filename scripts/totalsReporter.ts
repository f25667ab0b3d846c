import type { Reporter, TestModule, TestState } from 'vitest/node';

/** Closes a run with one plain line. A failure outside any test counts as a failed test. */
export default class TotalsReporter implements Reporter {
  onTestRunEnd(files: readonly TestModule[], unhandledErrors: readonly unknown[]) {
    const count = (state: TestState) => files.flatMap((file) => [...file.children.allTests(state)]).length;
    const brokenSuites = files
      .flatMap((file) => [file, ...file.children.allSuites()])
      .filter((suite) => suite.errors().length > 0);
    const failed = count('failed') + brokenSuites.length + unhandledErrors.length;
    const skipped = count('skipped') > 0 ? `, ${count('skipped')} skipped` : '';
    process.once('exit', () => console.log(`${count('passed')} passed, ${failed} failed${skipped}`));
  }
}
