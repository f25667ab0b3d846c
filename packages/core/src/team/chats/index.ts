export * from './changeChat.ts';
export * from './Chat.ts';
export * from './chatMessages.ts';
export * from './findChats.ts';
