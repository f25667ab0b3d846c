export * from './claimForTest.ts';
export { advanceTest, advanceTests, advanceTestOnMessage } from './followTests.ts';
export { NumberTestRun } from './NumberTestRun.ts';
export * from './runTest.ts';
export { readNumberTest, showNumberTest, type NumberTestView } from './showTest.ts';
