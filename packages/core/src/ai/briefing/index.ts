// What a model is told, whether it answers a customer or helps an agent.
export * from './briefing.ts';
export * from './fitConversation.ts';
export * from './languageNames.ts';
export * from './reading.ts';
export * from './wordsOf.ts';
