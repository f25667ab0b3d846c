export * from './openCore.ts';
export * from './runProcess.ts';
