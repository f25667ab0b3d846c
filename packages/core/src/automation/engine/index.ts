// What the bot says and does, as pure functions. `bots` feeds them and carries out their actions.
export { asksForPerson } from './asksForPerson.ts';
export * from './converse.ts';
export * from './events.ts';
export type { AiStepAnswer, AiStepQuestion } from './flowAi.ts';
export * from './flowRun.ts';
export { LONGEST_KEYWORD } from './flowStarts.ts';
export { MOST_REPLIES_AN_ANSWER, onlyListens } from './responder.ts';
export * from './rules.ts';
export { isScore, isThanksInSurvey, scoreBeforeMore } from './scores.ts';
export { choiceAskedIn, choiceMentionedIn, isSmallTalk } from './sentences.ts';
export * from './state.ts';
export { actedHeading, backLabel, optionsLabel, personComing } from './wording.ts';
