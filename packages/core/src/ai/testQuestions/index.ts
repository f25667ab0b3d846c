export * from './runTestQuestion.ts';
export * from './TestQuestion.ts';
