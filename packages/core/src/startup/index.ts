export * from './openCore.ts';
export * from './runProcess.ts';
export { outsideWork, timedWork } from './wiring.ts';
