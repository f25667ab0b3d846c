export * from './readConversation.ts';
export * from './tellVisitor.ts';
export * from './whatsAppLink.ts';
export * from './writeAsVisitor.ts';
