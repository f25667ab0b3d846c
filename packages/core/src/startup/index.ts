export * from './openCore.ts';
export * from './runProcess.ts';
export { timedWork } from './wiring.ts';
