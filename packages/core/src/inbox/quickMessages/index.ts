export * from './QuickMessage.ts';
export * from './quickMessageService.ts';
