export { briefing } from './briefing.ts';
export { withoutMarkers } from './endings.ts';
export * from './fitConversation.ts';
export * from './promptResponder.ts';
export { readKnowledge, textsOf } from './reading.ts';
export { languageNames } from './wording.ts';
export * from './wordsOf.ts';
