export type { Purpose } from './callOpenAi.ts';
export * from './changePrompt.ts';
export * from './complete.ts';
export { downloadedMessage } from './downloadedMessage.ts';
export * from './embedder.ts';
export * from './lookups.ts';
export * from './Prompt.ts';
export * from './promptService.ts';
export * from './transcribe.ts';
