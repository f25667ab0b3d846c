export * from './cancelOnReply.ts';
export { createSchedule, removeSchedule, retrySchedule, updateSchedule } from './changeSchedule.ts';
export * from './contactSchedules.ts';
export { listSchedules, showSchedule } from './findSchedules.ts';
export * from './followMessages.ts';
export * from './heldSchedules.ts';
export * from './Schedule.ts';
export * from './sendSchedule.ts';
