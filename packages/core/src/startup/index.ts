export * from './openCore.ts';
export * from './runProcess.ts';
export { slowWork, timedWork } from './wiring.ts';
